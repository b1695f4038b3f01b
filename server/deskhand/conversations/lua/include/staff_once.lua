-- The start of a script that logs what staff wrote, once for each client id.
--include conversations/lua/include/changes.lua
local client_id = 'staff ' .. table.remove(ARGV, 1)
local id = redis.call('HGET', keys.CLIENT_IDS(conversation), client_id)
if id then return id end
