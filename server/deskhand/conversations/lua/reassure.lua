-- Tells a waiting customer, once, that staff are busy or away.
--include conversations/lua/include/changes.lua
local told = redis.call('HGET', state, 'told')
if told == 'unasked' or told == 'closed' or told == ARGV[1] then return end
if not redis.call('ZSCORE', keys.WAITING, conversation) then return end
redis.call('HSET', state, 'told', ARGV[1])
append(ARGV[2])
