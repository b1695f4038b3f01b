# How a model sounds when it talks to itself and not to the customer. Such text is held back until it ends.
# Model-written. claims/numerals.yaml explains the notation.

# Its first words.
opening: |-
  okay | ok, | alright | hmm | so, | first, | wait, | thinking | we (?:need | have | should)
  | i (?:need | should) | let(?: me | 's) (?:think | see)
# Anywhere in its first lines.
anywhere: \b(?:the customer | user)\b
