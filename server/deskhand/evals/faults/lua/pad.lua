-- Lengthens the append-only file, and leaves no key.
for n = 1, 200000 do redis.call('SET', keys.PADDING, n) end
redis.call('DEL', keys.PADDING)
