--include conversations/lua/include/leased.lua
local noted = redis.call('HMGET', state, 'recall_after', 'owner', 'version')
return {now(), redis.call('LRANGE', keys.PENDING(conversation), 0, -1), noted}
