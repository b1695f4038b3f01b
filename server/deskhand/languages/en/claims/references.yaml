# What a bare number is, for the claim check. Model-written. numerals.yaml explains the notation.

# An order's number follows this, after any of `before_order_number`.
order: \border
before_order_number: number | no\. | id

# An amount of money follows, though no currency is named.
before_money: |-
  \b(?:refund(?:ed)? | pay | paid | credit(?:ed)? | give | owe | send | sent | charged?) you
  | \b(?:refund | total | price | amount | cost | fee | balance | voucher | coupon | credit | discount
    | compensation)(?: (?:of | is | was | will be | comes to | worth) | :)
  | \b(?:costs | you(?: will | 'll)? (?:get | receive))
# An amount or an order's number follows: "refund 1001".
before_money_or_order: \brefund(?:ed)?
# The words that may follow such an amount. Any other in Latin letters makes it a count: "refund 2 items".
after_money: back | to | for | in | and | as | on | from | off | which | now | today | if | once
# counted: what makes it a count in another script.

# The names of each unit. The same key in another language is the same unit. Letters that touch the digits,
# as in "7in", are a unit whether or not they are listed.
units:
  mm: mm
  cm: cm
  m: m, meter, meters, metre, metres
  km: km
  in: inch, inches
  ft: ft, foot, feet
  g: g, gram, grams
  kg: kg
  lb: lb, lbs
  oz: oz
  ml: ml
  l: l, liter, liters, litre, litres
  mb: mb
  gb: gb
  tb: tb
  w: w, watt, watts
  v: v, volt, volts
  mah: mah
  bar: bar
  points: points
# A size follows this, after any of `before_size`.
size: size

# Carriers' own sites, with the names that a shipment may give the carrier.
carriers:
  ups.com: ups
  usps.com: usps
  fedex.com: fedex
  dhl.com: dhl
  dhl.de: dhl
  dpd.com: dpd
  dpd.co.uk: dpd
  gls-group.com: gls
  gls-group.eu: gls
  royalmail.com: royal mail, royalmail
  parcelforce.com: parcelforce
  evri.com: evri
  canadapost-postescanada.ca: canada post
  canadapost.ca: canada post
  purolator.com: purolator
  auspost.com.au: australia post, auspost
  postnl.nl: postnl
  laposte.fr: la poste, colissimo
  sf-express.com: sf
  sf-international.com: sf
  ems.com.cn: ems, china post
  zto.com: zto
  yto.net.cn: yto
  sto.cn: sto
  yundaex.com: yunda
  jdl.com: jd, jdl
  jtexpress.cn: j&t
# In the address of such a site's tracking page.
tracking_page: track | trace | waybill | sendung | suivre | query
