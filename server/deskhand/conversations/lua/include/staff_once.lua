-- The start of a script that logs what staff wrote, once for each client id.
--include conversations/lua/include/changes.lua
local client_id = 'staff ' .. table.remove(ARGV, 1)
local id = redis.call('HGET', keys.CLIENT_IDS(conversation), client_id)
if id then return id end

-- Logs it, and keeps the files that were uploaded for it.
local function append_once(event)
  local files, unsent = keys.FILES(conversation), keys.FILES_UNSENT(conversation)
  for _, file in ipairs(cjson.decode(event).attachments or {}) do
    for _, field in ipairs({file.file_id, file.file_id .. ' content'}) do
      local value = redis.call('HGET', unsent, field)
      if value then redis.call('HSET', files, field, value) end
      redis.call('HDEL', unsent, field)
    end
  end
  id = append(event)
  redis.call('HSET', keys.CLIENT_IDS(conversation), client_id, id)
end
