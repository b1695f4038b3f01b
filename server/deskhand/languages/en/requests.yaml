# What the built-in model takes as certain in a request. Whatever these leave open is asked as a question.
# Model-written. claims/numerals.yaml explains the notation.
pieces:
  not: \bnot | n't | \b(?:do|does|did|is|has|have|wo|ca)nt | \bcannot | \bnever | \bno longer
  number: \d{1,2} | one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve
  flaw: |-
    \b(?:broke | broken | damag\w+ | defect\w* | fault(?:y|s)? | crack\w* | leak\w* | torn | ripped | scratch\w*
    | dent(?:s|ed)? | shatter\w* | smashed | chipped | bent | rust\w* | mou?ldy? | spoil\w+ | rotten | snapped
    | expired | stain(?:s|ed)? | malfunction\w* | dead | holes? | quality (?:problem|issue)s?)\b

reasons:
  missing_item: |-
    \bmissing (?:an?|{number}|some) (?!part|piece|screw|lid|button)
    | \b(?:{number}|an?|some|items?) (?:(?!part|piece|parcel|package|order)\w+ ){0,3}(?:is|are|was|were) missing
    | \bmissing (?:items?|from (?:the|my) (?:order|box|parcel|package)) | \bonly (?:got|received) {number}\b
  wrong_item: |-
    (?:wrong|incorrect) (?:item|product|thing|colou?r|model|goods) | (?:sent|got|received) (?:me )?(?:the|a) wrong
    | not (?:what|the one) i (?:ordered|bought) | not as described
    | \bordered [^.?!]{1,40}\b(?:sent me|but (?:i )?(?:got|received)) an?[ ]
    (?!e-?mail|message|text|link|code|tracking|notif|confirm|refund|voucher|coupon|discount|gift|better|cheaper)
  quality: |-
    {flaw} | \bquality\b | (?:fell|fallen|falls?|falling|came|comes?|coming) apart
    | (?:{not}|stopped|stops) (?:even )?(?:work(?! for)|turn o|switch|charg(?:e|ing)\b|start|heat|boil|clos|open\b|connect|power|light)
    | missing (?:a )?(?:part|piece) | (?:part|piece)s? (?:is[ ]|are )?missing
  not_received: |-
    {not} (?:yet[ ]|been )?(?:arriv|receive?d?\b(?! an?\b|[ ]any\b|[ ](?:my|the) (?:refund|money|e-?mail|confirm|invoice|code))|got (?:it|my|the)\b|get (?:it|my|the)\b|came|come(?! with)|deliver|show(?:ed|n)? up|turned up)
    | \b(?:was|is|got|been) (?:lost|stolen)\b
  no_reason: |-
    changed? (?:of[ ]|my )?mind | {not} (?:really )?(?:need(?! to\b|[ ]an?\b)|like|fit|suit) | unwanted
    | too (?:big|small|large|tight|loose|long|short) | just because | no (?:particular[ ]|special )?reason
    | by (?:mistake|accident)
# Taken out before a reason is looked for: a fault that is denied, and the customer's own mistake.
no_fault: |-
  nothing(?: is|'s)? wrong | works (?:fine|well) | (?:no|not an?) (?:problem|issue)s? with the quality
  | quality(?: is|'s|[ ]was|[ ]seems) (?:\w+ly[ ]|very[ ]|pretty[ ]|quite )?(?:great|good|fine|ok|okay|nice|excellent|perfect|not (?:bad|the))
  | (?<!not )(?<!n't )(?<!very )\b(?:great|good|fine|nice|excellent) quality
  | (?:{not}|\b(?:no|nothing|neither|without|wasnt|arent))[ ]
  (?:(?:is|was|been|be|have|has|got|an?|any|the|single|really|actually|even|exactly|that it'?s|because it'?s) )*
  (?:{flaw}|wrong \w+)(?:,? (?:or|nor) (?:an?[ ]|any )?{flaw})*
own_mistake: (?:ordered|bought|picked|chose) (?:the[ ]|a )?wrong(?:[ ]\w+)?
# Gives no reason, and counts as `no_reason` only where nothing else is said.
unwanted: "{not} (?:really )?want(?! to\\b|[ ]an?\\b)"
# Claims the right of withdrawal by its name.
withdraws: \bwithdraw\w* | \bcooling[ -]off\b | \bright to cancel\b
# A size that is wrong.
misfit: "{not} fit | too (?:big|small|large|tight|loose|long|short)"
# Without one of these, a message that reads like `quote` in follow_ups.yaml does not ask for one.
amount: \b(?:how much|amount|full|all|everything|what\b.{0,40}\b(?:get|refund|pay))\b
# Asks for the money outright.
wants_money: |-
  \b(?:want|like|need|demand|give me) (?:an?[ ]|my )?(?:full )?(?:refund(?! status|[ ]update)|money back)
  | \brefund (?:it|me|please|pls|my|the|this|order)\b | \b(?:please|just) refund\b

# Where a clause ends, what joins a list, and what opens another request.
clause_end: (?<!everything )(?<!\ball )\b(?=but\b) | \b(?=(?:except|apart from|other than|i meant?)\b) | (?<!\bis)(?<!\bare)(?<!'s) (?=not the\b)
joiner: '[ ](?:and|&|plus)[ ]'
also: \b(?:and also|and|also|plus)\b
# In a clause about an item or an order: it is not wanted back, nothing is wrong with it, it is not the one.
keeps: |-
  (?<!not )(?<!n't )(?<!to )\bkeep(?:ing)?\b | (?<!n't )\bwant to keep\b | \b(?:except|apart from|other than)\b
  | \b(?:everything|all) but\b | {not} (?:want to )?(?:refund|return|cancel) | \bstill (?:want|need) (?:the|my)\b
fine: |-
  (?:\b(?:is|are|was|were|looks?|seems?|works?|arrived|came)|'s|'re) (?:all[ ]|both[ ]|\w+ly[ ]|just )?
  (?:fine|ok|okay|good|great|perfect|lovely|intact|undamaged|alright|safe\w*)\b | \bi love\b | \bhappy with\b
not_that: ^\W*(?:but[ ]|and[ ]|it'?s )?not (?:(?:the|my) (?!one|right|same) | order | [#]?[a-z-]*\d)
i_mean: \bi meant?\b | \bwrong (?:order )?number\b
bought: \b(?:ordered|bought|purchased|received|got)\b
only: \bonly\b | \bjust (?:the|one|cancel|refund|return)\b

# The whole of an order by name or as all there is, some part of it, several orders, or any order but the one being talked about.
whole: |-
  \b(?:whole|entire|complete|full) order | \ball (?:of[ ])?(?:the[ ]|my[ ]|this[ ]|that )?order\b
  | \border (?:with|for|containing|that has)\b | \b(?:the|my) (?:[a-z-]+ ){1,3}order\b
everything: |-
  \b(?:whole|entire) (?:lot|thing) | \ball of it\b
  | \b(?:return|refund|send|cancel) (?:back )?(?:it all | the lot | (?:all (?:of[ ])?(?:the[ ]|my )?|every[ ])(?:item|thing|product)s?)\b(?! but\b)
  | \beverything\b(?! (?:else|but|except|(?:is|was) (?:fine|ok|good)))
part: \b(?:something|some|one|an item|items?|things?|part|piece|from|in|of)\b
every: \b(?:both|all|every|each)\b | \bother one (?:too|as well)\b
another: \b(?:other|another|different) (?:order|one|item)\b | \b(?:an|one of my) (?:order|item)s?\b | \bsomething\b

# A clause that has only these and items' names says what came: it is not there, it is, a parcel was opened.
absent: "{not} | \\b(?:no|without|missing|nowhere|(?:was|were|are)nt)\\b"
present: \b(?:got|get|ha(?:ve|s|d)|received?|arrived?|c[ao]me|delivered|sent|(?:turn|show)(?:ed)? up|here|only|just)\b
unpacked: |-
  \b(?:in|inside|from|opened|unpacked) (?:the|my|your|this) (?:box|parcel|package|bag|delivery)\b | \b(?:inside|included|packed)\b
  | \bin (?:it|there)\b | \b(?:box|parcel|package) (?:only )?(?:had|has|contain\w+|came|arrived)\b
around_arrival: |-
  \b(?:but|and|though|however|there'?s?|was|were|is|are|did|do|does|ca|be|been|see|seen|find|found|sign|any|both|still|yet|today
  |yesterday|fine|ok|ordered|order|hi|hello|all|at|with)\b
only_came: \bonly (?:\w+ )?(?:got|ha(?:ve|s|d)|received|sent|came|arrived)\b | \b(?:got|received|is|was|there'?s) (?:only|just)\b | \bonly the\b

# How many. `count` captures one of `numbers`, or digits.
numbers: {1: "one, a", 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten, 11: eleven, 12: twelve}
count: (?<![\w#.$¥-])(?P<number>{number})(?![\w%-]|\.\d) | \bmissing (?P<article>a)\b
no_count: |-
  \b(?:ordered|bought|purchased|paid|cost|size|at|for) {number}\b(?! of\b) | \b(?:has|have|with) {number} (?:big|small|large)\b
  | \b{number} (?:days?|weeks?|months?|hours?|years?|times?|yuan|dollars?|holes?|cracks?|pieces|stars?|uses?|wash\w*|sides?)\b
  | \bthe \d+ ones?\b | \b(?:wrong|same|this|that|new|no|(?<!just )(?<!only )the|my|\w+er|an? \w+) one\b(?! too|[ ]as well) | \b(?:at|after) all\b | \ball over\b
of_several: \bof\b
some: \b(?:some|few|several|couple|half|most|many|dozen)\b | \bonly (?:got|received|{number} (?:in|inside|came|arrived|w(?:as|ere) (?:in|sent)))\b
plural: \w*[^s]s\b
# Says how a size fits, and so names no size.
fit: \b(?:too|bit|little|runs?|is|are|it'?s|so|very|quite|rather|slightly) (?:small|large|big)\b
# Tell an exchange for another variant from a replacement or a repair, which are for staff.
variant: \b(?:size|colou?r|variant|bigger|smaller|larger|small|large|big|tight|loose|fit)\b
same_again: \b(?:replace\w*|repair\w*|new one|same)\b
# What follows it is what is wanted in exchange, which counts nothing.
instead: \b(?:for|size)\b

# A message that names no item is about the order in hand only if it has no words but these and everyday.yaml's.
general: >-
  style, material, smell, lid, handle, zip, zipper, cord, seal, strap, base, mum, mom, dad, son, daughter, damn,
  oops, wanna, asap, rubbish, junk, garbage, horrible, unacceptable, ridiculous, kindly, unboxed, yay, ord
# After a word in an item's name, these make it something for that thing: a "phone case" is no phone.
accessory: |-
  (?:case|cover|stand|holder|charger|cable|strap|bag|protector|filter|sleeve|mat|pad|rack|mount|adapter|refill|brush|kit)s?\b
own_thing: \bmy (?:new )?[a-z-]+

# Follows an answer: asks for more of it, or adds to a request for staff.
further: |-
  ^\W*(?:and[ ]|so[ ]|but[ ]|ok\W+)?(?:how(?: (?:often|long|much|many|soon))?|why(?: not)?|when|where|what else|then what)
  (?: (?:do|does|should|is|can|i|it|that|this|take|exactly|then))*\W*$
# Asks the last question again, of something else.
likewise: ^\W*(?:(?:ok|okay|thanks|but|so)\W+)?(?:and|even|(?:what|how) about|what if|(?:is (?:it|that) the )?same|does that|including)\b | \b(?:too|as well)\W*\?
# Speaks of a paper that they have, and so do not ask for.
presents: |-
  \b(?:(?:that|this|here|it|there)(?:'?s|[ ]is) | (?:these|those|here) are
  | i(?: have|'ve)? (?:got|found|kept) | i have(?! not?\b)) (?:the|my|an?)\b | \b(?:attach|upload|enclos)\w+
particulars: \w@\w | \b(?:tax|vat|gst) ?(?:id|no|number|code)\b | \bcompany name\b | \bmake it out to\b
# Words that only help to point at an order or an option, and those that ask something about it.
pointing: |-
  \b(?:order|number|no|option|id|ord|mean|meant|sorry|actually|instead|oh|yes|ok|okay|just|only|oops|wrong|but|too|also
  |not|the|one|it'?s|please|and|what about|make)\b
seeks: \b(?:where|when|why|how(?! about)|has|have|did|is(?! it)|are|was|can)\b
accepts: ^\W*(?:(?:yes|yeah|yep|ok)\W+)?(?:that one|this one|that's (?:it|the one)|i do|i would|please)(?:[ ]please)?\W*$
places: {1: "first, 1st", 2: "second, 2nd", 3: "third, 3rd", 4: "fourth, 4th"}
latest: \b(?:latest|newest|most recent|last) (?:order|purchase|one)\b
# In a model's reply.
puzzled: |-
  {not} (?:quite )?(?:understand|follow|sure what|catch|get that) | \b(?:rephrase|clarify)\b

# Words that decide a request, in which a slip of the fingers is mended.
key_words: refund, return, cancel, broken, damaged, faulty, cracked, leaking, defective, exchange, address, tracking

# In answer to the request for a photo.
no_photo: |
  \b(?:can.?t | can\ ?not | unable | not\ able | no\ way | don.?t\ (?:have|know\ how) | haven.?t\ got | threw | thrown | binned
    | no\ (?:camera|photos?|pictures?) | without\ (?:one|a\ (?:photo|picture)) | (?:won|doesn).?t\ (?:upload|send|attach))\b
