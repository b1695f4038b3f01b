# Dates and times of day, for the claim check. Model-written. numerals.yaml explains the notation.
# {start} holds where a number may start, and {to} joins the ends of a range. The check knows 2026-12-23,
# 12/23/2026 and 17:30 itself.

pieces:
  month: |-
    \b(?:jan(?:uary)? | feb(?:ruary)? | mar(?:ch)? | apr(?:il)? | (?-i:May) | may(?= \d) | june? | july?
      | aug(?:ust)? | sep(?:t | tember)? | oct(?:ober)? | (?:nov | dec)(?:ember)?)(?![a-z])
  ordinal: |-
    (?:(?:twenty | thirty)[ -])?(?:first | second | third
      | (?:four | fif | six | seven | eigh | nin | ten | eleven | twelf | [a-z]{3,5}teen | twentie | thirtie)th)
  day: (?:\d{1,2}(?:st | nd | rd | th)? | {ordinal})\b(?![:.]\d)
  year: (?:,? (?P<year>(?:19|20)\d\d)\b)?

# How each month's name begins.
months: {1: jan, 2: feb, 3: mar, 4: apr, 5: may, 6: jun, 7: jul, 8: aug, 9: sep, 10: oct, 11: nov, 12: dec}
# A look-behind for what makes a date of "12/23".
before_short_date: (?<=on ) | (?<=by )
# The ways to write a date, with the groups `year`, `month`, `day`, and `last` for a range's other day.
# They are tried in the order year_first, month_first, day_first, day_alone.
month_first:
  - (?P<month>{month})\.? ?(?:the )?(?P<day>{day})(?:{to}(?P<last>{day})(?! ?[ap]m))?{year}
day_first:
  - "{start}(?:(?P<last>{day}){to})?(?P<day>{day}) (?:of )?(?P<month>{month}){year}"
day_alone:
  - \b(?:on | by | before | until) the (?P<day>\d\d?)(?:st | nd | rd | th)\b(?! (?:floor | item | day | attempt))

weekdays:
  1: monday, mondays
  2: tuesday, tuesdays
  3: wednesday, wednesdays
  4: thursday, thursdays
  5: friday, fridays
  6: saturday, saturdays
  7: sunday, sundays
# These count only in a range, such as opening hours.
short_weekdays: {1: mon, 2: tue, 3: wed, 4: thu, 5: fri, 6: sat, 7: sun}
# Joins two weekdays, as the `to` of numerals.yaml does.
through: through
# not_before_weekday (a look-behind), not_after_weekday: what makes a weekday part of another word.

# Days from today.
days_ahead:
  -1: yesterday
  0: today, tonight, this afternoon, this evening
  1: tomorrow
  2: day after tomorrow
# Before a weekday.
next: next[ ]
# Any day of next week, of this weekend, or from today to the end of the week or the month.
next_week: next week\b
weekend: this weekend
end_of_week: end of (?:the | this) week
end_of_month: end of (?:the | this) month
# Such a day is a claim only near one of these.
event: |-
  arriv | deliver | ship | dispatch | receiv | expect | refund | credit | 'll
  | \b(?:due | eta | sent | paid | back | there | get | reach | by | before | until | will | should | come
    | ready)\b
# "Today" is a claim only in a clause with one of these, and with no `courtesy`.
event_today: |-
  arriv | deliver | \bship(?:s | ped)?\b | dispatch | receiv | expect | credited | refunded
  | \b(?:due | eta | by | there | (?:get | have) (?:it | your) | go(?:es)? out | in your account)\b
courtesy: help | assist | thank

# After a time.
am: a\.?m\b
pm: p\.?m\b
# morning, midday, after_midday: the part of the day, before a time.
# hour_in_words: an hour that may follow one of those.
# o_clock: after an hour, with the groups `minute` and `half_past`.
