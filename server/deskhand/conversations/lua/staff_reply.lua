-- Takes the conversation over, and revokes the lease of a turn in progress.
--include conversations/lua/include/staff_once.lua
redis.call('DEL', keys.LEASE(conversation), keys.PENDING(conversation))
end_open_turn(true)
redis.call('HSET', state, 'status', 'staff')
stop_waiting()
id = append(ARGV[1])
redis.call('HSET', keys.CLIENT_IDS(conversation), client_id, id)
if ARGV[2] ~= '' and redis.call('HEXISTS', state, 'assignee') == 0 then
  assign(ARGV[2])
  append(ARGV[3])
end
touch()
return id
