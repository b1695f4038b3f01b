-- Returns the number of this attempt at the conversation's messages.
--include conversations/lua/include/changes.lua
local token, entry, worker = unpack(ARGV)
-- A worker that froze after reading the entry must not take the lease from its successor.
if #redis.call('XPENDING', keys.TURNS, keys.TURN_WORKERS, entry, entry, 1, worker) == 0 then return false end
redis.call('SET', keys.LEASE(conversation), token)
end_open_turn(false)
return redis.call('HINCRBY', state, 'attempts', 1)
