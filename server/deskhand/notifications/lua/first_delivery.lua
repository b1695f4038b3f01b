-- A destination's oldest waiting delivery. Those that have expired leave the queue.
local destination = ARGV[1]
local queue = keys.OUTBOX_QUEUE(destination)
while true do
  local id = redis.call('ZRANGE', queue, 0, 0)[1]
  if not id then
    redis.call('SREM', keys.OUTBOX_WITH_WORK, destination)
    return false
  end
  local delivery = redis.call('GET', keys.DELIVERY(id))
  if delivery then return delivery end
  redis.call('ZREM', queue, id)
end
