--include conversations/lua/include/changes.lua
--include conversations/lua/include/tags.lua
local event, most = cjson.decode(ARGV[1]), tonumber(ARGV[2])
local before, after = tags(), {}
for _, tag in ipairs(before) do
  if tag ~= event.tag then table.insert(after, tag) end
end
if not event.removed then table.insert(after, event.tag) end
if #after == #before then return 1 end
if #after > most then return 'full' end
-- cjson would write an empty list as an object.
if #after == 0 then redis.call('HDEL', state, 'tags') else redis.call('HSET', state, 'tags', cjson.encode(after)) end
count_tag(event.tag, #after - #before)
append(ARGV[1])
touch(true)
return 1
