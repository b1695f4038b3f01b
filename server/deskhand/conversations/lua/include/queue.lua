-- Queues a turn for what the customer has sent, unless staff have the conversation.
local function queue_turn(id, message)
  local status = redis.call('HGET', state, 'status')
  if status == 'staff' then return end
  if status == 'resolved' then redis.call('HSET', state, 'status', 'assistant') end
  redis.call('RPUSH', keys.PENDING(conversation), id .. ' ' .. message)
  -- One queue entry per conversation is what keeps its turns one at a time.
  if redis.call('HEXISTS', state, 'entry') == 0 then
    redis.call('HSET', state, 'entry', redis.call('XADD', keys.TURNS, '*', 'conversation', conversation))
  end
end
