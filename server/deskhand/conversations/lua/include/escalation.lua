-- Hands the conversation to staff, and logs the event in ARGV[1].
local event = cjson.decode(ARGV[1])
if event.cause == 'topic' and event.reason then redis.call('HSET', state, 'topic', event.reason) end
local status = redis.call('HGET', state, 'status')
if status == 'assistant' or status == 'resolved' then
  redis.call('HSET', state, 'status', 'waiting')
  await_staff()
  if event.back_at then redis.call('HSET', state, 'told', 'closed') end
  append(ARGV[1])
  touch()
end
return 1
