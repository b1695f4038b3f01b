# Words for searching articles, conversations and item names. Model-written.
# Every language's lists apply to every text, and stored search terms depend on all but `synonyms`.
#   filler_words    whole words that carry no topic
#   filler_pattern  the same, in a script with no spaces
#   reworded        a phrase of filler words that does have a topic, and a word for that
#   synonyms        what customers and help pages call one thing. Groups of one name are joined across languages
filler_words: >-
  a about am an and any are as at be been but by can could did do does for from get got had has have
  hello hi how i i'd i'm i've if in is it it's know like me much my need of on one or our please so
  something anything tell that the their there this to u us want was we what what's when where which
  who why will with would you your
reworded: [{phrase: how much, word: cost}]
synonyms:
  refund: [refund, money back, reimburse, repay]
  return: [return, send back, send it back, give back, take back]
  exchange: [exchange, replace, replacement, swap]
  cancel: [cancel, call off, don't want, no longer want, by mistake]
  deliver: [deliver, delivery, ship, shipping, shipment, dispatch, courier, arrive, parcel, package]
  track: [track, tracking, status, whereabouts, where is, where's, where are, trace]
  late: [late, delay, delayed, overdue, not received, not delivered, not arrived, not yet, not reached, haven't received, didn't receive, didn't get, still waiting]
  how long: [how long, how many days, how soon, timeline, duration, when will, when can, when do, expected, estimated]
  cost: [cost, fee, charge, price, how much]
  postage: [postage, shipping cost, shipping fee, delivery charge, delivery fee, free shipping, free delivery]
  pay: [pay, payment, checkout, transaction]
  cod: [cod, cash on delivery, pay on delivery]
  card: [card, credit card, debit card, visa, mastercard]
  instalment: [instalment, installment, emi, pay later]
  address: [address, location, pincode, pin code, postcode, zip]
  change: [change, modify, update, edit, amend]
  broken: [broken, damaged, defective, faulty, not working, cracked, leaking]
  wrong: [wrong, incorrect, different]
  missing: [missing, incomplete]
  warranty: [warranty, guarantee, repair, service centre, service center]
  genuine: [genuine, original, authentic, fake, counterfeit]
  invoice: [invoice, receipt, bill]
  coupon: [coupon, voucher, promo, discount, offer, deal]
  account: [account, profile]
  log in: [log in, login, sign in, signin]
  register: [register, sign up, signup]
  forgot: [forgot, forget, can't remember, cant remember]
  blank: [blank, white screen, won't load]
  password: [password, passcode]
  otp: [otp, verification code]
  phone number: [phone number, mobile number, contact number]
  contact: [contact, call, helpline, customer care, customer service]
  stock: [stock, available, availability, sold out]
  international: [international, abroad, overseas, outside]
  install: [install, installation, assemble, set up]
  expire: [expire, expiry, shelf life, best before]
  pickup: [pickup, pick up, collect]
  product: [product, item, goods]
  method: [method, mode, option, ways]
  buy: [buy, purchase, place order]
  website: [website, site, page, app]
# Patterns for the questions about the shop itself, and for a heading that answers one. Letter case is ignored.
asks_for_hours:
  - |-
    \b(?:open(?:ing)?|clos(?:ing)|business|office|working|trading|shop|store|support|service|your) (?:hours|times?)\b
  - |-
    \b(?:are|is|do|does|will) (?:you|u|(?:the|your) (?:shop|store|office|desk|support|customer service|phone lines?))(?: (?:guys|be|still|all))* (?:re)?(?:open|closed?|shut)\b(?! (?:to|an?|my|the|it|for (?:returns|orders))\b)
  - |-
    \b(?:when|what (?:time|days|hours)) (?:are|is|do|does) (?:you|(?:the |your )?(?:staff|support|customer service)) (?:work|available|online|there)\b
heading_on_hours: \b(?:hours|open|opening)\b
asks_for_contact:
  - |-
    \b(?:what|whats|which|have|got|give|tell|need|is there)\b[^.?!]{0,20}\b(?:your|(?:the )?(?:shop|store)'?s) (?:e-?mail|(?:tele)?phone|contact|number)\b
  - |-
    \b(?:how|where|can i|way to|number (?:to|i can))\b[^.?!]{0,20}\b(?:(?:contact|reach|e-?mail|phone|ring|call) (?:you|the shop|the store)|get in touch)\b
  - |-
    \b(?:is there|do you have) an? (?:e-?mail|(?:tele)?phone|contact|number)(?: address| number)?(?: (?:i|we) can\b| to (?:call|ring|write)\b|\W*$)
  - |-
    ^\W*(?:your )?contact (?:details|info\w*|number|e-?mail)(?: please)?\W*$
heading_on_contact: \b(?:contact\w*|get in touch|(?:reach|call|e-?mail) us|customer (?:service|care|support))\b
time_of_day: \d[:.]\d\d|\d ?[ap]m\b
