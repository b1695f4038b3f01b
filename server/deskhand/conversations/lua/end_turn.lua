--include conversations/lua/include/leased.lua
redis.call('LTRIM', keys.PENDING(conversation), ARGV[2], -1)
redis.call('HDEL', state, 'turn', 'attempts')
append(ARGV[1])
touch()
return 1
