-- Moves an import's batches to the ready list, all at once.
while redis.call('LMOVE', ARGV[1], keys.ORDERS_READY, 'LEFT', 'RIGHT') do end
