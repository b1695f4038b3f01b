-- Sets a field in one of a conversation's hashes, unless it is set. Returns its value.
--include conversations/lua/include/conversation.lua
local hash, field, value = unpack(ARGV)
redis.call('HSETNX', hash, field, value)
return redis.call('HGET', hash, field)
