-- Notes who has proved an order in a conversation, and its owner, unless either has changed since it was read.
--include conversations/lua/include/changes.lua
local seen, guests, owner = unpack(ARGV)
local claims, before = unpack(redis.call('HMGET', state, 'claims', 'owner'))
if (claims or '0') ~= seen then return 0 end
redis.call('HSET', state, 'claims', seen + 1, 'guests', guests)
if owner == '' then return 1 end
if before then redis.call('ZREM', keys.CONVERSATIONS_OF(cjson.decode(before).id), conversation) end
redis.call('HSET', state, 'owner', owner)
redis.call('ZADD', keys.CONVERSATIONS_OF(cjson.decode(owner).id), now(), conversation)
if redis.call('EXISTS', log) == 1 then touch() end
return 1
