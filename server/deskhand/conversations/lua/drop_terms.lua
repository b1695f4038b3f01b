-- Takes a conversation out of so many of its search terms. Returns how many are left.
--include conversations/lua/include/conversation.lua
for _, term in ipairs(redis.call('SPOP', keys.TERMS(conversation), ARGV[1])) do
  redis.call('ZREM', keys.TERM(term), conversation)
end
return redis.call('SCARD', keys.TERMS(conversation))
