--include conversations/lua/include/conversation.lua
local entry, attempts = unpack(redis.call('HMGET', state, 'entry', 'attempts'))
if entry == ARGV[1] and tonumber(attempts or 0) > 0 then redis.call('HINCRBY', state, 'attempts', -1) end
