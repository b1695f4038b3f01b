# Patterns for placing a typed address in a shop's fields. Model-written.
#   unit            what stands before the number of a flat or a room
#   large_to_small  for an address in Han characters, less its spaces. `pattern` has the groups `street` and
#                   `postcode`; ${city} in it is the order's city without `city_ending`
unit: apt|apartment|flat|unit|suite|ste|floor|room
