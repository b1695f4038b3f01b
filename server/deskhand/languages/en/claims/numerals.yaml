# Numbers in words, for the claim check. Model-written.
#
# In the files of this folder, and in screening, sentences, reasoning and yes_no.yaml:
# - A list parted by commas holds plain words or phrases. Case makes no difference.
# - A list parted by "|" is a regular expression, so plain words do there too. Line breaks and the spaces
#   around "|" are layout. Any other space counts, and is written [ ] at either end of a line.
# - \b and \w know only ASCII letters. Put (?u:...) around words that have others.
# - {name} stands for one of the file's `pieces`. A piece may use those above it.
# - Give every repeat over free text a limit, as in .{0,40}, so that a long text is read quickly.
# - Leave out a key that the language has no use for. If it is required, the error at start-up says so.
# The lists of all languages are used together, since a sentence may mix them.

pieces:
  word: |-
    (?:zero | one | two | three | (?:four | six | seven | nine)(?:teen)? | five | eight(?:een | y)? | ten
      | eleven | twelve | (?:thir | fif)teen | (?:twen | thir | for | fif | six | seven | nine)ty
      | hundred | thousand | million | dozen)\b
  number: \b{word}(?:(?:(?:(?<=hundred) | (?<=thousand)) and[ ] | [ ]point[ ] | [ -]){word}){0,8}+

# What gives such a number its value: text2num, which is told the folder's name, or cn2an.
library: text2num
# A number in words, beside a currency or a unit.
in_words: "{number}"
# One that is a number even with nothing beside it.
standing_alone: "{number}"
# What a word after digits multiplies them by: "2 thousand".
scales:
  100: hundred
  1000: thousand, k
  1000000: million
# Those of them that may follow any digits. An amount of money has its own list.
scale_after_digits: '[ ](?:hundred | thousand | million)\b'
# What text2num does not know: "two dozen", "one point five".
multipliers:
  12: dozen
decimal_point: point
# After digits: "3rd".
ordinal_ending: st | nd | rd | th
# Between the ends of a range.
to: to
# Between two dates or periods, as `to` may be: "3 or 4 days".
or: or | and | through
# or_more: between a number and its unit, "a little over".
