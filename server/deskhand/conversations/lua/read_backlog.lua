--include conversations/lua/include/conversation.lua
local after = redis.call('HGET', state, ARGV[1]) or '0'
return {after, redis.call('HGET', state, ARGV[2]), redis.call('XRANGE', log, '(' .. after, '+')}
