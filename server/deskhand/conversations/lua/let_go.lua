-- Staff hand the conversation back, or resolve it.
--include conversations/lua/include/changes.lua
--include conversations/lua/include/queue.lua
local status, event = ARGV[1], cjson.decode(ARGV[2])
if redis.call('HGET', state, 'status') == status then return 1 end
redis.call('HSET', state, 'status', status)
stop_waiting()
unsnooze()
redis.call('HDEL', state, 'topic')
assign('')
local held = redis.call('LRANGE', keys.HELD(conversation), 0, -1)
redis.call('DEL', keys.HELD(conversation))
if status == 'assistant' and #held > 0 then
  event.messages = {}
  for place, entry in ipairs(held) do event.messages[place] = entry:match('^%S+') end
  redis.call('RPUSH', keys.PENDING(conversation), unpack(held))
  queue_turn()
end
append(cjson.encode(event))
touch()
return 1
