-- Gives a conversation its owner, unless it has one. Returns the owner.
--include conversations/lua/include/changes.lua
local owner, customer_id = unpack(ARGV)
if redis.call('HSETNX', state, 'owner', owner) == 1 then
  redis.call('ZADD', keys.CONVERSATIONS_OF(customer_id), now(), conversation)
  if redis.call('EXISTS', log) == 1 then touch() end
end
return redis.call('HGET', state, 'owner')
