-- Adds a model call to the day's spending, and to its conversation's.
local today, lifetime, conversation, tokens, cost = unpack(ARGV)
local function add(name)
  redis.call('HINCRBY', name, 'tokens', tokens)
  redis.call('HINCRBYFLOAT', name, 'cost', cost)
end
add(today)
redis.call('EXPIRE', today, lifetime)
-- Nothing may bring an erased conversation back.
if redis.call('EXISTS', keys.STATE(conversation)) == 1 then add(keys.STATE(conversation)) end
