# Patterns for the words in typed dates and opening hours.
until: to
