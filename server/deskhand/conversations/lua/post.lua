-- Logs a customer's message, once, and queues its turn.
--include conversations/lua/include/changes.lua
local client_id, event, message, preview, verified, language = unpack(ARGV)
local id = redis.call('HGET', keys.CLIENT_IDS(conversation), client_id)
if id then return client_id:find('^answer ') and 'answered' or id end
id = append(event)
redis.call('HSET', keys.CLIENT_IDS(conversation), client_id, id)
redis.call('HSET', state, 'preview', preview, 'preview_verified', verified)
if language ~= '' then redis.call('HSET', state, 'language', language) end
local status = redis.call('HGET', state, 'status')
if status == 'resolved' then redis.call('HSET', state, 'status', 'assistant') end
if status ~= 'staff' then
  redis.call('RPUSH', keys.PENDING(conversation), id .. ' ' .. message)
  -- One queue entry per conversation is what keeps its turns one at a time.
  if redis.call('HEXISTS', state, 'entry') == 0 then
    redis.call('HSET', state, 'entry', redis.call('XADD', keys.TURNS, '*', 'conversation', conversation))
  end
end
await_staff()
touch()
return id
