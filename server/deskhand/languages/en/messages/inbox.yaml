tags:
  title: Tags
  one: Tag
  new: New tag
  add: Add
  remove: Remove the tag {tag}
  added: "{author} added the tag “{tag}”"
  removed: "{author} removed the tag “{tag}”"
  only: Only those tagged “{tag}”.
snooze:
  action: Snooze
  title: Snooze until
  intro: It comes back to Waiting then, or sooner if the customer writes to staff. They are not told.
  for: {hour: An hour from now, hours: Four hours from now, tomorrow: "Tomorrow, 09:00", monday: "Next Monday, 09:00"}
  other: Another time ({zone})
  until: Until {when}
  left: Back in {time}
  by: "{author} snoozed this until {when}"
  wake: End snooze
  woken: The snooze is over
  woken_by: "{author} ended the snooze"
bulk:
  title: Selected conversations
  select: Select the conversation of {name}
  all: All on this page
  none: Select none
  selected: "{count} selected"
  what: Choose an action
  apply: Apply
  do: {assign: Assign to, tag: Add a tag, untag: Remove a tag, snooze: Snooze until, wake: End snooze, hand_back: Hand back, resolve: Resolve}
  done:
    assign: "Assigned: {count}."
    tag: "Tagged: {count}."
    untag: "Tag removed: {count}."
    snooze: "Snoozed: {count}."
    wake: "Back in Waiting: {count}."
    hand_back: "Handed back: {count}."
    resolve: "Resolved: {count}."
  still_open: "With a card that still needs staff, and stays in its queue: {count}."
  skipped: "Left as they were, since it does not apply to them: {count}."
draft:
  action: Draft a reply
  working: Writing a draft…
  ready: Read and edit this draft before you send it.
  articles: "Articles given to the model:"
  left_out: "Left out, since no record backs it:"
files:
  attach: Attach a file
  attached: Files to send
  remove: Remove this file
  hidden: A file, which only the customer and staff can see
  no_words: Please see the attachment.
  too_large: That is too large. A picture may have {photo} MB, and any other file {file} MB.
built_in:
  file: Thank you for the file. I can't read it, but our staff can, and it stays with this conversation.
error:
  bad_snooze: Choose a time in the future, and within a year.
  bad_tag: Type a tag of up to {length} characters. Put commas between several.
  empty_file: That file is empty.
  expired_file: A file was attached over a day ago, and is gone. Remove it, and attach it again.
  large_file: That file is over {megabytes} MB. Please send a smaller one.
  no_draft: The model did not answer, so there is no draft. Try again, or write the reply yourself.
  no_draft_budget: The limit on the model's use has been reached, so there is no draft.
  no_room_for_files: This conversation has no room for that file. It takes {megabytes} MB, or {megabytes} small files.
  none_selected: Select at least one conversation.
  nothing_to_draft: The customer has written nothing to reply to.
  snoozed_resolved: This is resolved, so it cannot be snoozed.
  too_many_files: A message takes at most {limit} files.
  too_many_tags: A conversation takes at most {limit} tags.
  unknown_file: There is no such file.
