-- The start of a script whose first argument is a conversation's id.
local conversation = table.remove(ARGV, 1)
local state, log = keys.STATE(conversation), keys.LOG(conversation)
-- Nothing may bring an erased conversation back.
if redis.call('EXISTS', state) == 0 then return false end
