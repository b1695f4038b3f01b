--include conversations/lua/include/conversation.lua
local token, entry = unpack(ARGV)
local holder = redis.call('GET', keys.LEASE(conversation))
if (holder and holder ~= token) or redis.call('HGET', state, 'entry') ~= entry then return end
redis.call('XACK', keys.TURNS, keys.TURN_WORKERS, entry)
redis.call('XDEL', keys.TURNS, entry)
redis.call('DEL', keys.LEASE(conversation))
redis.call('HDEL', state, 'entry', 'attempts')
-- What is left goes to the back of the queue, so that one busy customer holds up nobody.
if redis.call('LLEN', keys.PENDING(conversation)) > 0 then
  redis.call('HSET', state, 'entry', redis.call('XADD', keys.TURNS, '*', 'conversation', conversation))
end
