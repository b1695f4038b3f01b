-- Staff hand the conversation back, or resolve it.
--include conversations/lua/include/changes.lua
--include conversations/lua/include/queue.lua

-- A guest's request that came again with their proof is answered once, and not first with "please sign in".
local function still_to_answer(entries)
  local kept, came_again = {}, {}
  for place = #entries, 1, -1 do
    local message = cjson.decode(entries[place]:match('^%S+ (.*)'))
    if message.customer ~= cjson.null or not came_again[message.text] then table.insert(kept, 1, entries[place]) end
    came_again[message.repeated and message.text or message.request] = true
  end
  return kept
end

local status, event = ARGV[1], cjson.decode(ARGV[2])
if redis.call('HGET', state, 'status') == status then return 1 end
redis.call('HSET', state, 'status', status)
stop_waiting()
unsnooze()
redis.call('HDEL', state, 'topic')
assign('')
local held = still_to_answer(redis.call('LRANGE', keys.HELD(conversation), 0, -1))
redis.call('DEL', keys.HELD(conversation))
if status == 'assistant' and #held > 0 then
  event.messages = {}
  for place, entry in ipairs(held) do event.messages[place] = entry:match('^%S+') end
  redis.call('RPUSH', keys.PENDING(conversation), unpack(held))
  queue_turn()
end
append(cjson.encode(event))
touch()
return 1
