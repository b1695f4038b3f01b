# The answer to a customer who asks when the shop is open.
opening_hours:
  title: Opening hours
  soon: "Today: {today}. Tomorrow: {tomorrow}."
  week: "Our staff's hours ({zone} time):"
  days: "- {days}: {times}"
  between: "{first} to {last}"
  all_day: open all day
  closed: closed
