# Patterns for the words in typed dates and opening hours. Model-written.
#   until                                       between the two ends of a range
#   after_year, after_month, after_day          in a date that starts with its year
#   before_morning_time, before_afternoon_time  in an export's times
until: to
