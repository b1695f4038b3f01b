-- Tells a waiting customer, once, that staff are busy or away.
--include conversations/lua/include/changes.lua
local told = redis.call('HGET', state, 'told')
if not redis.call('ZSCORE', keys.WAITING, conversation) or told == 'closed' or told == ARGV[1] then return end
redis.call('HSET', state, 'told', ARGV[1])
append(ARGV[2])
