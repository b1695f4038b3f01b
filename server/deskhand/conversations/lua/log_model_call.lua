--include conversations/lua/include/leased.lua
redis.call('HSET', keys.MODEL_CALLS(conversation), ARGV[2], ARGV[3])
return append(ARGV[1])
