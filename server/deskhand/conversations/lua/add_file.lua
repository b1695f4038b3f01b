--include conversations/lua/include/files.lua
--include conversations/lua/include/queue.lua
if not keep_file(keys.FILES(conversation), 'customer_bytes') then return 'full' end
local id = append(ARGV[6])
queue_message(id, ARGV[7])
await_staff()
touch()
return id
