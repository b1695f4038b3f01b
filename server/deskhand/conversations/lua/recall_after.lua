--include conversations/lua/include/leased.lua
redis.call('HSET', state, 'recall_after', ARGV[1])
return 1
