-- Takes the conversation off the staff's queues until a time, in milliseconds.
--include conversations/lua/include/changes.lua
local time, event = unpack(ARGV)
if redis.call('HGET', state, 'status') == 'resolved' then return 'resolved' end
stop_waiting()
redis.call('HSET', state, 'snoozed_until', time)
redis.call('ZADD', keys.SNOOZED, time, conversation)
append(event)
touch(true)
return 1
