-- The start of a script that changes a conversation.
--include conversations/lua/include/conversation.lua

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function append(event)
  local id = redis.call('XADD', log, '*', 'event', event)
  redis.call('PUBLISH', log, id .. ' ' .. event)
  return id
end

-- Brings the staff's lists up to date, and keeps the conversation from expiring unused.
-- With `in_place`, it keeps its place among the latest: putting conversations in order is no news.
local function touch(in_place)
  redis.call('PERSIST', state)
  if not in_place or redis.call('HEXISTS', state, 'active_at') == 0 then
    redis.call('HSET', state, 'active_at', now())
    redis.call('ZADD', keys.RECENT, now(), conversation)
  end
  redis.call('SADD', keys.UNINDEXED, conversation)
  redis.call('SADD', keys.UNCOUNTED, conversation)
  redis.call('PUBLISH', keys.DESK_CHANNEL, conversation)
end

local function start_waiting()
  if redis.call('ZADD', keys.WAITING, 'NX', now(), conversation) == 0 then return false end
  redis.call('HSET', state, 'waiting_since', now())
  redis.call('INCR', keys.NEW_WORK)
  return true
end

-- Staff must look at it again. The customer has asked for nothing, so is not told that staff are busy.
local function remind_staff()
  if start_waiting() then redis.call('HSET', state, 'told', 'unasked') end
end

-- Whether it was snoozed.
local function unsnooze()
  redis.call('HDEL', state, 'snoozed_until')
  return redis.call('ZREM', keys.SNOOZED, conversation) == 1
end

-- Starts the wait for a person, if a person is who the customer is now writing to.
local function await_staff()
  local status = redis.call('HGET', state, 'status')
  if status ~= 'waiting' and status ~= 'staff' then return end
  if unsnooze() then append('{"type":"woken"}') end
  if redis.call('HGET', state, 'told') == 'unasked' then redis.call('HDEL', state, 'told') end
  start_waiting()
end

local function stop_waiting()
  redis.call('ZREM', keys.WAITING, conversation)
  redis.call('HDEL', state, 'waiting_since', 'told')
end

local function assign(name)
  local before = redis.call('HGET', state, 'assignee')
  if before then redis.call('SREM', keys.ASSIGNED_TO(before), conversation) end
  if name == '' then return redis.call('HDEL', state, 'assignee') end
  redis.call('HSET', state, 'assignee', name)
  redis.call('SADD', keys.ASSIGNED_TO(name), conversation)
end

-- Ends a turn that its worker will never end.
local function end_open_turn(keep_text)
  local turn, agent = unpack(redis.call('HMGET', state, 'turn', 'agent'))
  if not turn then return end
  if not keep_text then append(cjson.encode({type = 'reply_reset', turn = turn})) end
  append(cjson.encode({type = 'turn_ended', turn = turn, agent = agent, outcome = 'superseded'}))
  redis.call('HDEL', state, 'turn')
end
