-- Takes the conversation over, and revokes the lease of a turn in progress.
--include conversations/lua/include/staff_once.lua
redis.call('DEL', keys.LEASE(conversation), keys.PENDING(conversation), keys.HELD(conversation))
end_open_turn(true)
redis.call('HSET', state, 'status', 'staff')
stop_waiting()
append_once(ARGV[1])
if ARGV[2] ~= '' and redis.call('HEXISTS', state, 'assignee') == 0 then
  assign(ARGV[2])
  append(ARGV[3])
end
touch()
return id
