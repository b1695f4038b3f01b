-- Takes one off a rate limit's count, unless the count has expired.
if redis.call('EXISTS', ARGV[1]) == 1 then redis.call('DECR', ARGV[1]) end
