--include conversations/lua/include/staff_once.lua
append_once(ARGV[1])
touch()
return id
