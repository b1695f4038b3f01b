# Lengths of time, for the claim check. Model-written. numerals.yaml explains the notation.

units:
  minutes: min(?:ute)?s?
  hours: hours? | hrs? | (?<=\d)h
  days: days?
  weeks: weeks?
  fortnights: fortnights?
  months: months?
  years: years? | yrs?
# Words that stand for a number before a unit.
counts:
  0.5: half a, half an
  1: a, an
  2: a couple, a couple of
# After the number.
and_a_half: "[ ]and a half"
# Up to two of these may stand before the unit.
before_unit: |-
  (?:working | business | calendar | full | more | extra | additional | further | whole | work | week)[ -]?
# What ends like a period and promises none. It may start up to eight characters before the number.
idioms: |-
  \b(?:(?:a | one) minute | (?:hours | days | times | once | twice) an? \w+
    | (?:such | what | on) a \w* ?(?:week)?day)
# measure_word: stands between a number and what it counts.
# two_counts: two numerals of one character each that mean "this many or that many".
# calendar_year: a year of the calendar that is written like a number of years.
