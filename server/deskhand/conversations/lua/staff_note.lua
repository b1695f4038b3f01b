--include conversations/lua/include/staff_once.lua
id = append(ARGV[1])
redis.call('HSET', keys.CLIENT_IDS(conversation), client_id, id)
touch()
return id
