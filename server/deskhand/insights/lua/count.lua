-- Adds a stretch of a log to the totals, unless another process has.
-- A figure's conversations are search terms, so that erasure finds them.
--include conversations/lua/include/conversation.lua
local before, counter_before, last_id, counter, changes, listed = unpack(ARGV)
if (redis.call('HGET', state, 'counted_to') or '0') ~= before then return 0 end
-- A recount changes the tally and reads no further.
if (redis.call('HGET', state, 'tally') or '') ~= counter_before then return 0 end
for _, change in ipairs(cjson.decode(changes)) do
  local hash, name, amount, seconds = unpack(change)
  redis.call('HINCRBY', hash, name, amount)
  if seconds > 0 then redis.call('EXPIRE', hash, seconds) end
end
for term, at in pairs(cjson.decode(listed)) do
  if at == '' then
    redis.call('ZREM', keys.TERM(term), conversation)
  else
    redis.call('ZADD', keys.TERM(term), at, conversation)
    redis.call('SADD', keys.TERMS(conversation), term)
  end
end
redis.call('HSET', state, 'counted_to', last_id, 'tally', counter)
if #redis.call('XRANGE', log, '(' .. last_id, '+', 'COUNT', 1) == 0 then
  redis.call('SREM', keys.UNCOUNTED, conversation)
end
return 1
