done:
  erased: Erased, and the store has rewritten its files.
  erased_not_rewritten: Erased, but the store did not rewrite its files, so the data lingers on its disk. Run BGREWRITEAOF on it.
  saved: Saved.

settings:
  add: Add
  delete: Delete
  save: Save
  title: Settings
  audit:
    title: Audit log
    empty: Nothing has been recorded yet.
    what: What
    when: When
    who: Who
    subject: Subject
  hours:
    title: Opening hours
    intro: "In the shop's zone, {zone}. Outside these hours, customers who ask for a person are told when you are back."
    closed: Closed now, until {when}.
    open: Open now.
    holidays: Holidays, one per line, such as 2027-01-01 or 2027-02-05 to 2027-02-12
    review_hours: Flag a review as overdue after this many hours
  password:
    title: Your account
    current: Current password
    intro: Changing it signs you out everywhere else.
    new: New password
  privacy:
    title: Privacy
    again: To erase them for good, type again what you searched for
    customer: One customer
    days: Erase conversations after this many quiet days (empty keeps them)
    erase: Erase
    erase_intro: Erasing deletes their conversations, traces and photos. Proposals and orders stay, without personal details. Backups are not reached.
    export: Export
    find: Find
    held: "Conversations: {conversations}. Orders: {orders}. Proposals: {proposals}."
    retention: Retention
  saved_replies:
    title: Saved replies
    empty: None yet. Saved replies appear under the reply box.
    name: Title
    new: New saved reply
    text: Text
  team:
    title: Team
    active: Active
    disable: Disable
    disabled: Disabled
    enable: Enable
    intro: Team members work in the inbox and decide on proposals. Admins also manage the team, settings and privacy.
    make: {admin: Make admin, member: Make team member}
    new: New account
    role: Role
    roles: {admin: Admin, member: Team member}
    status: Status

audit:
  account_added: Added an account
  account_disabled: Disabled an account
  account_enabled: Enabled an account
  acknowledged: Took a failed proposal off the list
  approved: Approved
  completed: Ticked off
  conversation_erased: Erased a conversation
  conversations_expired: Erased old conversations
  customer_erased: Erased a customer
  customer_exported: Exported a customer
  hours_changed: Changed the opening hours
  password_changed: Changed a password
  proposed: Offered
  rejected: Rejected
  reply_deleted: Deleted a saved reply
  reply_saved: Saved a reply
  retention_changed: Changed the retention period
  role_changed: Changed a role
  trace_exported: Exported a trace
