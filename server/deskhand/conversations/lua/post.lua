-- Logs a customer's message, once, and queues its turn.
--include conversations/lua/include/changes.lua
--include conversations/lua/include/queue.lua
local client_id, event, message, preview, verified, language = unpack(ARGV)
local id = redis.call('HGET', keys.CLIENT_IDS(conversation), client_id)
if id then return client_id:find('^answer ') and 'answered' or id end
id = append(event)
redis.call('HSET', keys.CLIENT_IDS(conversation), client_id, id)
redis.call('HSET', state, 'preview', preview, 'preview_verified', verified)
if language ~= '' then redis.call('HSET', state, 'language', language) end
queue_message(id, message)
await_staff()
touch()
return id
