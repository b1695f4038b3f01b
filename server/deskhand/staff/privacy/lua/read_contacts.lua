-- Most of a log is its trace, and most messages hold no contact, so those stay in the store.
--include conversations/lua/include/conversation.lua
local written = {customer_message = 1, contact = 1, rating = 1, staff_message = 1, note = 1}
local found, entries = {}, redis.call('XRANGE', log, '(' .. ARGV[1], '+', 'COUNT', ARGV[2])
for _, entry in ipairs(entries) do
  local event = entry[2][2]
  local kind = string.match(event, '"type":%s*"([%w_]+)"')
  if kind == 'card' or (written[kind] and string.find(event, '[@%d\128-\255]')) then
    found[#found + 1] = event
  end
end
local more_after = #entries == tonumber(ARGV[2]) and entries[#entries][1]
return {redis.call('HGET', state, 'owner'), found, more_after}
