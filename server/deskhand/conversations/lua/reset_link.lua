--include conversations/lua/include/changes.lua
redis.call('DEL', keys.LINK(redis.call('HGET', state, 'link')))
redis.call('SET', keys.LINK(ARGV[1]), conversation)
redis.call('HSET', state, 'link', ARGV[1])
append(ARGV[2])
touch()
return 1
