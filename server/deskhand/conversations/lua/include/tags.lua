local function tags()
  return cjson.decode(redis.call('HGET', state, 'tags') or '[]')
end

local function count_tag(tag, change)
  if redis.call('HINCRBY', keys.TAGS, tag, change) <= 0 then redis.call('HDEL', keys.TAGS, tag) end
end
