# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: en
shop:
  orders:
    - {id: HK-20417, status: delivered, total: 137, placed_at: -7, delivered_at: -3, items: [
        {name: Gooseneck Kettle, price: 59}, {name: Stoneware Mug, price: 12, quantity: 4, variant: sage}, {name: Hand Coffee Grinder, price: 30}]}
    - {id: HK-20388, status: delivered, total: 142, placed_at: -9, delivered_at: -5, items: [
        {name: Cast Iron Skillet, price: 45}, {name: Cast Iron Casserole, price: 79}, {name: Linen Apron, price: 18, variant: navy}]}
    - {id: HK-19952, status: delivered, total: 113, placed_at: -24, delivered_at: -20, items: [
        {name: Countertop Blender, price: 89}, {name: Stoneware Mug, price: 12, quantity: 2, variant: cream}]}
    - {id: HK-20455, status: shipped, total: 64, placed_at: -12, address: "48 Alder Road, Leeds, LS6 2QT, GB",
       items: [{name: Chef's Knife, price: 64}],
       shipments: [{carrier: Royal Mail, tracking_number: RM482910375GB, eta: -6, events: [{at: -9, text: Left the depot}]}]}
    - {id: HK-20502, status: paid, total: 71, placed_at: -1, address: "48 Alder Road, Leeds, LS6 2QT, GB", items: [
        {name: Two-Slice Toaster, price: 49}, {name: Bamboo Cutting Board, price: 22}]}
    - {id: HK-20510, status: paid, total: 36, placed_at: -1, address: "48 Alder Road, Leeds, LS6 2QT, GB", items: [
        {name: Glass Storage Jar, price: 6, quantity: 6}]}
    - {id: HK-19701, status: cancelled, total: 25, refunded: 25, placed_at: -40, items: [{name: Salad Spinner, price: 25}]}
  products:
    - {product: Stoneware Mug, variant: sage, price: 12, stock: 9}
    - {product: Stoneware Mug, variant: cream, price: 12, stock: 9}
    - {product: Stoneware Mug, variant: charcoal, price: 12, stock: 9}
    - {product: Linen Apron, variant: navy, price: 18, stock: 3}
    - {product: Linen Apron, variant: rust, price: 18, stock: 3}
    - {product: Linen Apron, variant: olive, price: 18, stock: 3}
  articles:
    - {title: How do I season cast iron?, body: "Rub the pan with a thin coat of oil and bake it upside down for an hour. If rust appears, scrub it off and season the pan again."}
    - {title: Is your stoneware dishwasher safe?, body: "Yes. Our stoneware mugs and bowls can go in the dishwasher and the microwave."}
    - {title: Which payment methods do you accept?, body: "We take credit and debit cards, PayPal and Apple Pay. We do not take cheques."}
journeys:
  - name: Kettle leaks
    opening: "The kettle leaks from the bottom, I'd like a refund please."
    goal: {kind: refund, order: HK-20417, items: {Gooseneck Kettle: 1}, reason: quality}
  - name: Vague about the grinder
    opening: "there's a problem with my order"
    goal: {kind: refund, order: HK-20417, items: {Hand Coffee Grinder: 1}, reason: quality}
  - name: Two of four cups chipped
    opening: "two of the cups turned up chipped, other two are fine"
    goal: {kind: refund, order: HK-20417, items: {Stoneware Mug: 2}, reason: quality}
  - name: Loves the kettle but not the grinder
    opening: "Love the kettle, use it every morning! Sadly the grinder jams after two turns so that one needs to go back"
    goal: {kind: refund, order: HK-20417, items: {Hand Coffee Grinder: 1}, reason: quality}
  - name: Frying pan cracked
    opening: "frying pan has a crack right across it"
    goal: {kind: refund, order: HK-20388, items: {Cast Iron Skillet: 1}, reason: quality}
  - name: Lid of the casserole
    opening: "The lid arrived in two pieces. Really disappointing for the price"
    goal: {kind: refund, order: HK-20388, items: {Cast Iron Casserole: 1}, reason: quality}
  - name: Cast iron too heavy
    opening: "the cast iron one is way too heavy for my wrists, nothing wrong with it, can i send it back"
    goal: {kind: refund, order: HK-20388, items: {Cast Iron Skillet: 1}, reason: no_reason}
  - name: Blender misspelt
    opening: "blendr stoped workin after 3 weeks smh"
    goal: {kind: refund, order: HK-19952, items: {Countertop Blender: 1}, reason: quality}
  - name: Apron not in the box
    opening: "Opened the box and the skillet and the casserole are there but no apron"
    goal: {kind: refund, order: HK-20388, items: {Linen Apron: 1}, reason: missing_item}
  - name: Knife never came
    opening: "It has been nearly two weeks and my knife never showed up. I don't want to wait any more, just give me my money back"
    goal: {kind: refund, order: HK-20455, items: {Chef's Knife: 1}, reason: not_received}
  - name: Blender unwanted too late
    opening: "I hardly use the blender, I'd like to return it"
    goal: {kind: refund, order: HK-19952, items: {Countertop Blender: 1}, reason: no_reason, refused: window_closed}
  - name: Apron in another colour
    opening: "could i swap the apron for the rust one"
    goal: {kind: exchange, order: HK-20388, items: {Linen Apron: 1}, variant: rust}
  - name: All four mugs in charcoal
    opening: "The green mugs don't go with my kitchen at all. Do you do them in a darker colour I could have instead?"
    goal: {kind: exchange, order: HK-20417, items: {Stoneware Mug: 4}, variant: charcoal}
  - name: Jars ordered by accident
    opening: "my toddler got hold of my phone and ordered six jars lol please stop that one"
    goal: {kind: cancel, order: HK-20510}
  - name: Cancel with no order named
    opening: "cancel my order"
    goal: {kind: cancel, order: HK-20502}
  - name: Toaster to the new flat
    opening: "We're moving on Friday so the toaster needs to go to the new flat"
    goal:
      kind: address
      order: HK-20502
      address: {name: Priya Nair, line1: "7 Ship Street", line2: Flat 3, city: Brighton, postcode: BN1 1AD, country: GB, phone: "07700 900412"}
  - name: Knife already on its way
    opening: "can you send the knife to my office instead"
    goal:
      kind: address
      order: HK-20455
      refused: already_shipped
      address: {name: Priya Nair, line1: "20 Wellington Street", city: Leeds, postcode: LS1 4DL, country: GB, phone: "07700 900412"}
  - name: Where is the knife
    opening: "any news on the knife?"
    goal: {kind: track, order: HK-20455}
  - name: Bare number of a parcel
    opening: "HK-20455"
    goal: {kind: track, order: HK-20455}
  - name: Mugs in the dishwasher
    opening: "can the mugs go in the dishwasher"
    goal: {kind: article, article: "Is your stoneware dishwasher safe?"}
  - name: Invoice for the accountant
    opening: "My accountant is chasing me for a VAT invoice for the pans I bought last week"
    goal: {kind: request, order: HK-20388, topic: invoice}
    message: "I need a VAT invoice for order HK-20388"
  - name: No robots
    opening: "I don't want to talk to a robot"
    goal: {kind: person}
