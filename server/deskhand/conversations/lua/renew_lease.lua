--include conversations/lua/include/leased.lua
return #redis.call('XCLAIM', keys.TURNS, keys.TURN_WORKERS, ARGV[2], 0, ARGV[1], 'JUSTID')
