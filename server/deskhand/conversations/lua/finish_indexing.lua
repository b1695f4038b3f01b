--include conversations/lua/include/conversation.lua
--include conversations/lua/include/tags.lua
local mark, last_id, dropped = unpack(ARGV)
if dropped ~= '' then redis.call('ZREM', keys.TERM(dropped), conversation) end

-- These terms tell how it stands now, so they replace those of the last time.
local assignee, began, before = unpack(redis.call('HMGET', state, 'assignee', 'began', 'standing'))
local standing = {'assignee=' .. (assignee or '')}
for _, tag in ipairs(tags()) do table.insert(standing, 'tag=' .. tag) end
if cjson.encode(standing) ~= before then
  for _, term in ipairs(cjson.decode(before or '[]')) do
    redis.call('ZREM', keys.TERM(term), conversation)
    redis.call('SREM', keys.TERMS(conversation), term)
  end
  for _, term in ipairs(standing) do
    redis.call('ZADD', keys.TERM(term), began, conversation)
    redis.call('SADD', keys.TERMS(conversation), term)
  end
  redis.call('HSET', state, 'standing', cjson.encode(standing))
end

redis.call('HSET', state, mark, last_id)
if #redis.call('XRANGE', log, '(' .. last_id, '+', 'COUNT', 1) == 0 then
  redis.call('SREM', keys.UNINDEXED, conversation)
end
