--include conversations/lua/include/leased.lua
redis.call('LTRIM', keys.INBOX(conversation), ARGV[2], -1)
redis.call('HDEL', state, 'turn', 'attempts')
append(ARGV[1])
touch()
return 1
