hours:
  add: Add hours after a break
  closes: Closes
  copy: Copy Monday to the other weekdays
  mode: {times: Open, all_day: Open all day, closed: Closed}
  next_day: (next day)
  opens: Opens
  overnight: Ends the next day
  remove: Remove
  saved: Saved hours

error:
  hours:
    ends_first: "{day}: {closes} is not after {opens}. Correct the time (5 in the afternoon is 17:00), or tick “Ends the next day”."
    incomplete: "{day}: give both an opening and a closing time, or choose “Closed”."
    never_open: Every day is closed. Open at least one, and list longer closures as holidays.
    over_a_day: "{day}: from {opens} to {closes} the next day is more than 24 hours. Untick “Ends the next day”."
    overlap: "{day}: two sets of hours overlap."
