-- Stores the next batch of the ready list, if there is one. ARGV[1] is the time.
local function note_refunded(id, old, new)
  local exports = keys.ORDER_EXPORTS(id)
  local function note(figure)
    redis.call('RPUSH', exports, '{"at":"' .. ARGV[1] .. '","refunded":' .. figure .. '}')
  end
  if redis.call('EXISTS', exports) == 0 then note(old) end
  if tonumber(new) > cjson.decode(redis.call('LINDEX', exports, -1)).refunded then note(new) end
  redis.call('SADD', keys.ORDERS_TO_CHECK, id)
end

local batch = redis.call('LPOP', keys.ORDERS_READY)
if not batch then return false end
for _, row in ipairs(cjson.decode(batch)) do
  local id, record, terms, placed = unpack(row)
  if placed then redis.call('ZADD', keys.ORDERS_PLACED, placed, id) end
  local before = redis.call('SET', keys.ORDER(id), record, 'GET')
  if before then
    -- The order's own figure stands before its items', and decoding every record would hold up the store.
    local old, new = before:match('"refunded":(%d+)'), record:match('"refunded":(%d+)')
    if old ~= new then note_refunded(id, old, new) end
  else
    redis.call('INCR', keys.ORDER_COUNT)
  end
  for _, term in ipairs(terms) do redis.call('SADD', keys.ORDERS_BY(term), id) end
end
return 1
