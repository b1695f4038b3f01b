-- Logs an event. Any further arguments are fields of the state, and their values.
--include conversations/lua/include/leased.lua
if #ARGV > 1 then redis.call('HSET', state, unpack(ARGV, 2)) end
return append(ARGV[1])
