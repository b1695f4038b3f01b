--include conversations/lua/include/changes.lua
--include conversations/lua/include/queue.lua
local photo_id, record, event, most, message = unpack(ARGV)
if redis.call('HLEN', keys.PHOTOS(conversation)) >= tonumber(most) then return 'full' end
redis.call('HSET', keys.PHOTOS(conversation), photo_id, record)
local id = append(event)
queue_message(id, message)
await_staff()
touch()
return id
