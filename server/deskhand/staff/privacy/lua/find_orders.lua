-- Which of these sets hold which of these orders, as pairs of an order and a set.
local sets, found = cjson.decode(table.remove(ARGV, 1)), {}
for _, name in ipairs(sets) do
  for place, held in ipairs(redis.call('SMISMEMBER', name, unpack(ARGV))) do
    if held == 1 then found[#found + 1] = {ARGV[place], name} end
  end
end
return found
