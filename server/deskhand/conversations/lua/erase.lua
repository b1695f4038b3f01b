-- Logs a last event, and erases the conversation from the keys that are declared as its own.
--include conversations/lua/include/changes.lua
--include conversations/lua/include/tags.lua
local event, own_keys, lists = unpack(ARGV)
append(event)
local link, entry, owner = unpack(redis.call('HMGET', state, 'link', 'entry', 'owner'))
if entry then
  redis.call('XACK', keys.TURNS, keys.TURN_WORKERS, entry)
  redis.call('XDEL', keys.TURNS, entry)
end
if owner then redis.call('ZREM', keys.CONVERSATIONS_OF(cjson.decode(owner).id), conversation) end
for _, term in ipairs(redis.call('SMEMBERS', keys.TERMS(conversation))) do
  redis.call('ZREM', keys.TERM(term), conversation)
end
assign('')
for _, tag in ipairs(tags()) do count_tag(tag, -1) end
for _, list in ipairs(cjson.decode(lists)) do
  redis.call(redis.call('TYPE', list).ok == 'set' and 'SREM' or 'ZREM', list, conversation)
end
redis.call('DEL', keys.LINK(link), unpack(cjson.decode(own_keys)))
redis.call('PUBLISH', keys.DESK_CHANNEL, conversation)
