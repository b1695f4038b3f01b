--include conversations/lua/include/changes.lua
local name, event = unpack(ARGV)
local before, status, snoozed = unpack(redis.call('HMGET', state, 'assignee', 'status', 'snoozed_until'))
if (before or '') == name then return 1 end
assign(name)
-- Or it would be in nobody's queue, with the assistant silent.
if name == '' and status == 'staff' and not snoozed then remind_staff() end
append(event)
touch()
return 1
