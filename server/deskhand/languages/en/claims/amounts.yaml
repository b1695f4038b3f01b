# Money and shares, for the claim check. Model-written. numerals.yaml explains the notation.
# {number} is a number in digits or in any language's words. The check knows symbols and ISO codes itself.

# The currencies that a name may mean.
currencies:
  USD CAD AUD NZD HKD SGD TWD MXN: dollar, dollars, buck, bucks
  CNY: rmb, yuan, renminbi, kuai
  JPY: yen
  EUR: euro, euros
  GBP: pound, pounds, quid
  INR: rs, rs., rupee, rupees

# With the currency first, as in "$20":
# Names that never stand there.
never_before_number: dollar | buck | pound | yuan | euro
# After the digits: "$2k". Each is among the `scales` of numerals.yaml.
scale: k\b | [ ](?:thousand | million)
# Shows that what follows a dash is not the end of a range: "$5-7 day delivery".
not_money: day
# before_number_in_words: a look-behind for the names that a number in words may follow.
# repeated_currency: a name that may follow the number as well.

# With the currency last, as in "20 dollars":
# A word that means 1 there.
one: \ban?(?= (?:dollar | buck | euro))
# May stand before the name, and is passed over.
nationality: US | Chinese | Canadian | Australian
# After the name, with the groups `tenths` and `hundredths`.
fraction: '(?: and)? (?P<hundredths>{number}) cents?\b'
# idioms: what starts like an amount and is none.
# not_after_currency: what makes the name part of another word.

# Small change by itself: "50 cents". `tenths` is the same for a coin of ten.
hundredths: cents?\b

# After a number, as "%" is. `percent_first` is for words that stand before it.
percent: per ?cent\b
# After a share that is taken off the price.
discount: off | discount
# share_paid: after a number that says how much of the price is still paid, in tenths or hundredths.
