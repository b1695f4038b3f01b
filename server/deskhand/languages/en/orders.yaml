# How customers speak of their orders and items. Model-written. Letter case is ignored.
# Patterns:
#   label, mention     what stands before an order's number, and what shows that a text is about an order
#   joined_label       what may be typed onto the number with no space
# Patterns for figures that are not order numbers. Spaces in them are ignored:
#   unit, counted      what follows a figure, and a whole figure with what it counts
#   after_name         after which an item's name goes on to what it is for or comes with
#   before_price       what stands before a price
#   other_label, is    what stands before some other code, and what may join the two
#   other_code         a code that is known by its form
#   not_a_phone        shows that a long number in a message is not the way to reach its sender
# Words:
#   vague              that item names share with everyday requests
#   around_proof       that a guest puts around an order's number and its contact, asking for nothing
#   goods              that everyday.yaml has, and that may name an item all the same
#   sizes              and the letters that catalogues have for them
# Characters, for a script with no spaces:
#   noun_ending        after which the character before it names a kind of item, unless it is in `no_kind`
#   kind, after_kind   which says what an item is wherever it stands in its name, unless the second follows
#   option_ending      which an option's name may be said without
label: order
mention: \bord
joined_label: order|no|number|id
unit: (?:yuan|rmb|dollars?|usd|days?|ml|mm|cm|kg|gb?|w|mah)\b
counted: \d{1,5}[\ -](?:words?|pages?)\b
before_price: \b(?:paid|pay|costs?|spent|charged(?:\ me)?|worth|price(?:\ is|\ was|\ of)?|owe\ me|refund\ me)\s
other_label:
  - \b(?:(?:tax|vat|gst)\ ?(?:id|no|number|code)|zip(?:\ code)?|postcode)\b
  - \b(?:flat|apt|room|suite|error(?:\ code)?|model|size)\b
other_code: \bgb\ ?\d{9}\b  # a VAT number
is: \ is
not_a_phone: \b(?:tracking|waybill|consignment|serial|imei|iban|transaction|account number)\b
vague: [order, item, set, pack, new, size, free, return, refund, gift]
around_proof:
  - a account address again an and are as at be cell contact correct details e email for hello here hey hi i id is it
  - its m mail meant mobile my no number of oh ok okay on one oops or order phone placed please right s should sorry
  - sure tel telephone thank thanks that the this try under use used was with yes you
goods: [phone, bag, basket, battery, book, cart, case, cover, screen, switch, lock, picture, ticket]
after_name: ' (?:for|with|in|of) '
sizes: {small: s, medium: m, large: l}
