# Words that point the same way, so that an example with "cracked" also teaches "shattered". Model-written.
# A list decides nothing: it is one more term for the classifier, and the examples settle what it is worth.
# An entry matches a word, give or take its ending. Lists of the same name in two languages are one list.
lists:
  money_back: >-
    refund refunded reimburse reimbursement repay repayment rebate restitution compensate compensation
    chargeback money paisa paise
  return: return exchange replace replacement swap wapas
  fault: >-
    broken broke cracked damaged defect defective faulty torn tear ripped dent dented scratched shattered
    smashed leak spilled stain mouldy moldy rotten spoiled stale ruined snapped bent chipped crushed melted
    malfunction tampered kharab smash warped soaked squashed expired dead shoddy flimsy counterfeit fake
  cancel: cancel cancelled cancelling cancellation void withdraw revoke
  change: change changing modify edit update updating amend correct alter adjust reschedule redirect
  order: order purchase purchased bought
  parcel: >-
    parcel package shipment courier delivery deliver ship shipped shipping dispatch track transit arrive
    arriving arrival eta consignment packet carrier depot hub redeliver redelivery undelivered preorder ups
    usps fedex dhl dpd hermes evri yodel
  late: >-
    late delay overdue waiting yet still urgent urgently hurry asap wait waited due supposed meant expected
    expecting promised guaranteed stuck pushed
  person: >-
    agent human person representative operator executive staff manager supervisor advisor somebody someone
    employee helpline
  contact: talk speak chat contact call callback reach connect
  complaint: complain complaint grievance escalate
  bot: bot robot chatbot ai machine automated artificial
  thanks: thank thanks thx thnx appreciate appreciated grateful thankful gratitude
  account: >-
    account password login signup register registration username otp profile locked logged sign verification
  payment: pay payment paypal upi cod emi card wallet instalment installment checkout
  offer: >-
    coupon voucher promo discount offer cashback loyalty membership deal code promotion sale subscription
    subscribe renewal points reward
  invoice: invoice receipt gst vat
  goods: >-
    product item model brand size colour color material fabric battery charger cable adapter headphone
    earbud speaker laptop tablet monitor keyboard camera printer router fridge washer oven blender kettle
    vacuum heater lamp bulb mattress pillow sofa chair desk shelf blanket curtain rug shirt dress jeans
    jacket shoe boot sock bag backpack bottle jar mug toy stroller cream serum lotion shampoo soap perfume
    lipstick supplement protein whey gainer creatine vitamin multivitamin capsule powder flavour flavor
  feature: >-
    compatible waterproof wireless bluetooth usb hdmi watt volt inch dimension width height capacity
    adjustable removable washable rechargeable warranty genuine authentic original expiry stock install
    installation
  weather: weather forecast rain raining snow sunny cloudy windy storm humid humidity celsius fahrenheit
  travel: >-
    flight fly airline airport hotel motel hostel taxi uber bus subway traffic highway route passport
    vacation tourist sightseeing trip vaccine vaccination
  cooking: >-
    recipe cook bake roast restaurant dinner lunch brunch breakfast cuisine pizza pasta soup chicken steak
    salad dessert cocktail
  media: >-
    song music playlist album singer band movie film actor actress episode novel poem joke podcast concert
    headline celebrity
  sport: >-
    football soccer basketball baseball cricket tennis golf hockey nba nfl league tournament championship
    olympics lottery
  study: >-
    translate translation spell spelled spelt spelling define definition meaning word synonym grammar
    spanish french german italian japanese math equation multiply divided plus minus essay homework
    president planet invented population war
  finance: >-
    invest investment mortgage loan salary pension retirement bitcoin crypto currency yen peso nasdaq
    insurance job boss career
  negation: >-
    not no never nothing nobody none cant cannot wont didnt doesnt dont hasnt havent isnt wasnt arent
    without nowhere
  day: >-
    today tomorrow tonight yesterday monday tuesday wednesday thursday friday saturday sunday weekend day
    week month hour pm date
  driver: driver courier postman mailman van rider
  anger: >-
    worst terrible awful horrible appalling disgusting disgusted disgrace disgraceful pathetic ridiculous
    unacceptable shocking shambles dreadful atrocious abysmal rubbish crap shit suck incompetent furious
    fuming livid angry annoyed frustrated frustrating disappointed disappointing upset unhappy poor bad wtf
    liar lied lying scam
  manners: >-
    rude unhelpful unprofessional abusive attitude ignored ignoring hung threw thrown throw tossed chucked
    dumped kicked swore shouted yelled careless lazy clueless
  service: service support rep care customer
  pleased: >-
    love loved lovely great brilliant fantastic amazing awesome excellent perfect perfectly wonderful superb
    delighted pleased impressed gorgeous kudos
  charge: charged overcharged billed billing debited deducted fee statement bank
  twice: twice double duplicate
  missing: missing lost stolen vanished disappeared empty
  got: received got came arrived opened
  site: website site app page checkout basket cart browser link error crash glitch bug load
  hijack: hacked hacker hijacked compromised
  stock: stock restock available availability sold sell selling discontinued
  price: price cost expensive cheap cheaper
  variant: >-
    size colour color small medium large xl xxl bigger smaller larger black white red blue green yellow grey
    gray pink purple brown navy beige
  done: done sorted changed updated processed approved through

# Alone these ask for nothing, however often one intent's examples happen to use them.
# Nor do the names of `goods`.
fillers: >-
  a an and i is it its my that the this these those so well just with of again thing things thingy stuff something
  whatever doing does did ugh argh meh um uh er
