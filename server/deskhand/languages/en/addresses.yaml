# Patterns for reading addresses. Model-written. Spaces and letter case in them are ignored, and ${key} stands
# for what every language has under that key.

# The parts of an address.
#   street        a street, with its number if it has one
#   street_word   what ends a street's name. `road` is those that end no town's, and `direction` may follow
#   small_word    what is in no street's name, unless it has a capital
#   building      what shows that a name is a building's or a firm's. `scenery` only hints at it
#   unit          a flat or a room, with its number. `unit_word` is what stands before that
#   county        an area that may follow the city, in a country whose addresses need none
#   part_of_city  what shows that the name after it is the city's
#   kind_of_area  what may be left off the end of a region's or a city's name
#   abbreviation  a word whose full stop ends no sentence
#   person        what a recipient's name looks like, and `name_word` each word of it
#   countries     names that Babel lacks, with their codes
# In a script with no spaces:
#   area          a place's name, known by its ending
#   district      a part of a city
#   door          the `numeral` of a house, a floor or a room, and what is `counted`. `doors` is several
#   room          what the last number counts, if it does not say. `room_label` says so
#   city          a city at the start of a line. `city_ending` shows that a region is one city
#   not_a_city    what shows that a street is only named after the city before it
street_word: |
  (?: street | st | road | rd | avenue | ave | lane | ln | drive | dr | way | close | court | ct | place | pl
    | square | sq | boulevard | blvd | terrace | crescent | highway | hwy | parkway | pkwy | circle | trail
    | row | walk | grove | gardens | mews | parade | quay | alley | loop | plaza ) \b \.?
street: |
  (?<![\w#-]) (?:
      (?:no\.?\ ?)? \d{1,6}[a-z]? (?:[-/]\d{1,5}[a-z]?)? \ (?: (?!(?-i:(?=[a-z]))(?:${small_word}))[\w'’.-]{1,25}\ ){1,4}?
      ${street_word} (?!\ (?!st\ \w)${street_word})
    | \d{1,6} \ broadway
    | (?: (?!${small_word}) (?-i:[A-Z])[\w'’.-]{1,25}\ ){1,3} (?-i:(?=[A-Z])) ${street_word} (?!\ (?-i:[a-z]))
    | (?: (?!${small_word}) [a-z]{2,25}\ ){1,2} (?:street | road | avenue | lane) $
    | p\.?\ ?o\.?\ box\ \d+ )
road: \b(?:street|st|road|rd|avenue|ave|lane|drive|close|boulevard|crescent|terrace)\.?$
direction: (?:north|south)?(?:east|west)?
small_word: (?:i|my|you|your|is|are|was|it|to|on|in|as|at|for|from|and|an?|this|that|what|which|wrong|same|not|days?|weeks?)\b
building: |
  \b(?: house | cottage | farm | building | tower | hall | lodge | manor | mansions | apartments | centre | center
      | estate | campus | hotel | hospital | university | college | school | ltd | inc | llc | gmbh | c/o | plc
      | corp | villa | barn | rectory | inn )\b
scenery: |
  ^the\b | \b(?: view | park | point | end | side | heights | meadows? | oaks | pines | trees? | gables | acres | croft
    | haven | bank | design | group | labs? | media | systems | solutions | services | consulting | bakery | cafe
    | limited | company | office | studios? | residence | works | mill )\b
unit_word: \b(?:apt|apartment|flat|unit|suite|ste|floor|room|building|block|blk)\b
unit: |
  (?: ${unit_word} \.?\ ?(?:no\.?\ ?|number\ )?\#? | \# ) \ ? (?: [a-z]?\d[a-z\d-]{0,5} | [a-z] ) \b
  | \b(?: \d{1,2}(?:st|nd|rd|th) | ground | first | second | third | top ) \ floor (?:\ flat)? \b
county: |
  [\w\ ]+shire | (?:county|co\.?|greater)\ [\w\ ]+ | [\w\ ]+\ (?:county|sussex|midlands)
  | kent | essex | surrey | devon | cornwall | dorset | somerset | norfolk | suffolk | cumbria | merseyside
part_of_city: \ district$
kind_of_area: \ (?:shi|sheng|city|province|prefecture)
abbreviation: (?:st|rd|ave|dr|ln|ct|blvd|apt|ste|no|mr|mrs|ms|mt|co|tel|str|[a-z])
name_word: (?=(?-i:[A-ZÀ-ÞŁŠŽČ]))(?:(?:${abbreviation}\.){1,3}|[^\W\d]{1,20}+(?:['’-][^\W\d]{1,20}+)?)
person: ${name_word}(?:\ (?:(?:van|von|de[nrl]?|d[ai]|la|bin|al)\ ){0,2}${name_word}){1,3}
countries:
  {UK: GB, Great Britain: GB, England: GB, Scotland: GB, Wales: GB, Northern Ireland: GB, USA: US,
   United States of America: US, Hong Kong: HK, Macau: MO, Macao: MO, PRC: CN, UAE: AE, Holland: NL,
   The Netherlands: NL, Deutschland: DE, España: ES, Italia: IT, Turkey: TR, Czech Republic: CZ, Korea: KR}

# What is said around an address.
#   opening  what a clause may start with, and that means nothing
#   lead     the last words before an address
#   at       what may stand between a recipient and a street
#   turn     the first words of a new clause, even with no punctuation before them
#   joins    those of them that may also stand within a name
#   talk     what no place or person is called. everyday.yaml has the words that only hint at talk
#   aside    the start of a clause whose places are not where the parcel goes
#   wrong    a clause that says only that the address, or a `part` of it, is wrong
#   same     a message that says that the city stays
#   *_label  what stands before a field's value, with `whose` before it and `is` after it. `kin` may precede a name
#   labels   what follows a word that is a label only then
opening: |
  (?: ok | okay | yes | yeah | sure | no(?!\.?\ ?\d) | nope | sorry | oops | oh | wait | actually | hi | hello | and | also
    | but | please | thanks | thank\ you | i\ meant? | i\ forgot(?:\ to\ (?:add|say))? | just | add | use | make\ (?:it|that)(?!\ out)
    | (?:it\ )?should\ (?:be|say) | (?:it['’]?s | it\ is | that['’]s | i['’]m | i\ live)(?:\ in)? ) (?![\w'’-])
lead: (?<!next\ )\b(?:to|at|is|be|use|it['’]?s)\b(?!-)|address\b|:(?!//)
at: at
joins: and
turn: |
  (?<=\ ) (?: (?: and | but | then | also | please | pls | thanks | thank\ you | thx | cheers | instead | because
                | if | asap | not | rather | sorry ) \b (?!\ ${street_word})
            | (?<!me\ )(?:for|on)\ (?:my\ |the\ )?(?:order|\#|ord-|\d{4})
            | (?<!my\ )(?<!the\ )(?<!new\ )(?<!contact\ )(?<!mobile\ )(?<!cell\ )
              ${whose}? (?: ${phone_label} | ${postcode_label} | recipient | attn ) )
talk: |
  (?<![\w'’-]) (?: i | i['’](?:m|d|ll|ve) | me | my | we | you | your | it | it['’]?s | is | are | was | this | that
    | that['’]s | not | no(?!\.?\ ?\d) | \w+n['’]t | please | pls | thanks? | thx | ty | cheers | sorry | instead | asap
    | hi | hello | bye | goodbye | regards | what | where | when | why | how | which | who | can | could | would | let | wait
    | hold\ on | hang\ on | never\ ?mind | moment | sec | seconds? | minutes? | mins? | days? | weeks? | later | cancel
    | refund | return | exchange | track | change | send | orders? | invoice | address | person | human | agent | help
    | something | same | wrong | confirm | yes | ok | okay | lol | haha | hm+ | u+m+ | ugh | cool | awesome | brilliant
    | lovely | perfect | appreciated? | urgent | doorbell | buzzer | code | size ) (?![\w'’-])
aside: (?:leave|ring|knock|buzz|if|or|not|rather|instead\ of|from|for|because)\b(?!\ ${street_word})
wrong: |
  (?:(?:that|this|it|${whose}${part})(?:['’]?s|\ is)\ |the\ )?(?:wrong|incorrect|not\ right|missing)(?:\ ${part})?
part: address|street|city|town|name|recipient|number|${house_label}|${unit_word}(?:\ number)?|${postcode_label}|${phone_label}
same: same\ (?:city|town)
whose: (?:(?:my|the|our|her|his|their)\ )?(?:(?:new|correct|right)\ )?
is: (?:\ (?:is|should\ be|to|will\ be)|['’]s)\b
kin: my\ [a-z]{3,12},?\ (?=${person})
phone_label: |
  \b(?: (?:(?:contact|mobile|cell)\ )?(?:tele)?phone | mobile | cell | tel\.? | contact ) (?:\ (?:number|no\b\.?))?
  | (?:call|reach|text)\ me\ (?:on|at) | number(?=\ is\ [\d\ ()+-]{7})
postcode_label: \b(?:post\ ?code|postal\ code|zip(?:\ ?code)?|pin\ ?code|eircode)\b
labels: (?=:|${is}|${of_order})
name_label: |
  (?:recipient|addressee|receiver)(?:(?:['’]?s)?\ name)?\b | attn\b\.? | name${labels} | for(?=\ ${person}$)
  | (?:make\ it\ out|address\ it|addressed)\ to\b | (?:put\ it\ )?(?:in|under)\ the\ name(?:\ of)?\b
line2_label: ${unit_word}(?:\ number)?${labels}
house_label: (?:house|street|door)\ (?:number|no)\b\.?
number_label: ${house_label}|number\b
city_label: (?:city|town)${labels}
region_label: (?:state|province|county|region)${labels}
country_label: country${labels}

# Changing one part.
#   amendments  the ways to ask that the field with the LABEL get the VALUE
#   swaps       the ways to say that the number NEW belongs in the place of OLD. `slip` may mean the reverse
#   about_part  asking to change a part, in words that give no value which can be read
#   of_order    which order's field it is. `order` is what shows that a number is an order's
#   elsewhere   what has a name, a phone or an address too
amendments:
  - \b(?:change|update|correct|set|fix|switch)\ ${whose} (?:(?:delivery|shipping)\ )? LABEL ${of_order}? (?:\ from\ .{1,30}?)? \ to\ VALUE
  - \b${whose} LABEL ${of_order}? \ (?:is\ wrong\W{1,3}(?:it['’]?s|it\ is|(?:it\ )?should\ be) | (?:should|must|needs\ to)\ (?:be|say|read)) \ VALUE
  - \b(?:put|use|add)\ VALUE \ (?:as|for)\ ${whose} LABEL
  - \b(?:add|forgot|left\ (?:off|out)|missing)\ (?:an?\ |${whose}) LABEL (?:\ number)? ${of_order}? [,:]?\ (?:it['’]?s\ )?\#? VALUE
swaps:
  - NEW ,?\ (?:and\ )?(?:not|instead\ of|rather\ than)\ OLD
  - \bnot\ OLD ,?\ (?:but|it['’]?s)\ NEW
  - \b(?:from|change(?:\ the)?)\ OLD \ to\ NEW
about_part: \b(?:change|update|correct|fix|put|add)\ (?:[\w'’]{1,12}\ ){0,2}(?!address|number)${part}\b
slip: \b(?:put|typed|wrote|entered|says|gave)\ \w+\ instead
of_order: |
  \ (?:on|of|for|in) (?:\ (?:my|the|this|order|address|parcel|package|delivery|shipping|label|on|of|for|;|\#?[a-z-]{0,5}\d[\w-]{2,20})(?!\w)){1,7}
order: \border\ (?:(?:number|no\.?)\ )?(?:is\ )?\#?
elsewhere: \b(?:account|profile|invoice|receipt|billing|engrav\w+)\b
