local function queue_turn()
  -- One queue entry per conversation is what keeps its turns one at a time.
  if redis.call('HEXISTS', state, 'entry') == 0 then
    redis.call('HSET', state, 'entry', redis.call('XADD', keys.TURNS, '*', 'conversation', conversation))
  end
end

-- Queues a turn for what the customer has sent. While staff have the conversation, the latest is
-- held instead, in case staff hand it back without answering it.
local function queue_message(id, message)
  local status = redis.call('HGET', state, 'status')
  if status == 'staff' then
    redis.call('RPUSH', keys.HELD(conversation), id .. ' ' .. message)
    return redis.call('LTRIM', keys.HELD(conversation), -10, -1)
  end
  if status == 'resolved' then redis.call('HSET', state, 'status', 'assistant') end
  redis.call('RPUSH', keys.PENDING(conversation), id .. ' ' .. message)
  queue_turn()
end
