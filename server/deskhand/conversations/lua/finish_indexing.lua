--include conversations/lua/include/conversation.lua
local last_id, dropped = unpack(ARGV)
if dropped ~= '' then redis.call('ZREM', keys.TERM(dropped), conversation) end
redis.call('HSET', state, 'indexed_to', last_id)
if #redis.call('XRANGE', log, '(' .. last_id, '+', 'COUNT', 1) == 0 then
  redis.call('SREM', keys.UNINDEXED, conversation)
end
