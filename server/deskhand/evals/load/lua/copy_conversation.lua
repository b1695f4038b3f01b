-- Taking so many real turns would take an hour, so one is copied, with the search terms that are asked for.
local original = table.remove(ARGV, 1)
for _, id in ipairs(ARGV) do
  local state, now = keys.STATE(id), redis.call('TIME')[1] * 1000
  redis.call('COPY', keys.STATE(original), state)
  redis.call('HSET', state, 'link', id)
  redis.call('COPY', keys.LOG(original), keys.LOG(id))
  redis.call('ZADD', keys.RECENT, now, id)
  if id:sub(1, 1) == '0' then redis.call('ZADD', keys.WAITING, now, id) end
  for _, term in ipairs({'=any', 'order', 'card', 'agent=logistics'}) do
    redis.call('ZADD', keys.TERM(term), now, id)
  end
end
