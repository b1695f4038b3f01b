-- Staff hand the conversation back, or resolve it.
--include conversations/lua/include/changes.lua
local status, event = unpack(ARGV)
if redis.call('HGET', state, 'status') == status then return 1 end
redis.call('HSET', state, 'status', status)
stop_waiting()
assign('')
append(event)
touch()
return 1
