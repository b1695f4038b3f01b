-- The start of a write of a turn, whose second argument is the token of its lease.
--include conversations/lua/include/changes.lua
local token = table.remove(ARGV, 1)
if redis.call('GET', keys.LEASE(conversation)) ~= token then return false end
