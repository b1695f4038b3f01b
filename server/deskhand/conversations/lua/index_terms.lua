--include conversations/lua/include/conversation.lua
redis.call('HSETNX', state, 'began', ARGV[1])
local began = redis.call('HGET', state, 'began')
for place = 2, #ARGV do
  redis.call('ZADD', keys.TERM(ARGV[place]), began, conversation)
  redis.call('SADD', keys.TERMS(conversation), ARGV[place])
end
