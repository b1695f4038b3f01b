-- The start of a script that keeps a file. Customers and staff each have an allowance of bytes.
--include conversations/lua/include/changes.lua
local file_id, record, content, bytes, allowance = unpack(ARGV)

local function keep_file(hash, used)
  if (redis.call('HGET', state, used) or 0) + bytes > tonumber(allowance) then return false end
  redis.call('HINCRBY', state, used, bytes)
  redis.call('HSET', hash, file_id, record, file_id .. ' content', content)
  return true
end
