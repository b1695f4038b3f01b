-- Ends a snooze. With no author it must be due, since staff may have put it off meanwhile.
--include conversations/lua/include/changes.lua
local due = tonumber(redis.call('HGET', state, 'snoozed_until'))
if not due or (due > now() and not cjson.decode(ARGV[1]).author) then return 1 end
unsnooze()
remind_staff()
append(ARGV[1])
touch()
return 1
