--include conversations/lua/include/files.lua
if not keep_file(keys.FILES_UNSENT(conversation), 'staff_bytes') then return 'full' end
redis.call('EXPIRE', keys.FILES_UNSENT(conversation), ARGV[6])
return 1
