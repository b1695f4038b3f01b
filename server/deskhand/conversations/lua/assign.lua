--include conversations/lua/include/changes.lua
if (redis.call('HGET', state, 'assignee') or '') == ARGV[1] then return 1 end
assign(ARGV[1])
append(ARGV[2])
touch()
return 1
