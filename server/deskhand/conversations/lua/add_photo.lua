--include conversations/lua/include/changes.lua
local photo_id, record, event, most = unpack(ARGV)
if redis.call('HLEN', keys.PHOTOS(conversation)) >= tonumber(most) then return 'full' end
redis.call('HSET', keys.PHOTOS(conversation), photo_id, record)
local id = append(event)
await_staff()
touch()
return id
