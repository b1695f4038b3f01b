# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: en
shop:
  orders:
    - {id: EL7730215, status: delivered, total: 171, placed_at: -5, delivered_at: -1, items: [
        {name: Wireless Earbuds Pro, price: 119}, {name: USB-C Cable, price: 9, quantity: 3, variant: 1 m}, {name: USB-C Charger 45W, price: 25}]}
    - {id: EL7729881, status: delivered, total: 148, placed_at: -8, delivered_at: -4, items: [
        {name: Wireless Keyboard, price: 79, variant: US layout}, {name: Wireless Mouse, price: 39, variant: black}, {name: Laptop Stand, price: 30}]}
    - {id: EL7729104, status: delivered, total: 649, placed_at: -14, delivered_at: -10, items: [
        {name: 27-inch 4K Monitor, price: 640}, {name: USB-C Cable, price: 9, variant: 1 m}]}
    - {id: EL7714460, status: delivered, total: 69, placed_at: -50, delivered_at: -45, items: [{name: Portable Speaker, price: 69}]}
    - {id: EL7730302, status: shipped, total: 55, placed_at: -3, address: "Lindenstrasse 14, 10969 Berlin, DE",
       items: [{name: HD Webcam, price: 55}],
       shipments: [{carrier: DHL, tracking_number: JD014600006281230704, eta: 1, events: [{at: -1, text: Arrived at the parcel centre}]}]}
    - {id: EL7728650, status: shipped, total: 84, placed_at: -21, address: "Lindenstrasse 14, 10969 Berlin, DE",
       items: [{name: Power Bank 20000, price: 42, quantity: 2}],
       shipments: [{carrier: DPD, tracking_number: "01505123456789", eta: -14, events: [{at: -18, text: In transit}]}]}
    - {id: EL7730377, status: paid, total: 153, placed_at: -1, address: "Lindenstrasse 14, 10969 Berlin, DE", items: [
        {name: Mesh Wi-Fi Router, price: 129}, {name: Smart Plug, price: 12, quantity: 2}]}
  products:
    - {product: Wireless Mouse, variant: black, price: 39, stock: 6}
    - {product: Wireless Mouse, variant: white, price: 39, stock: 6}
    - {product: Wireless Keyboard, variant: US layout, price: 79, stock: 6}
    - {product: Wireless Keyboard, variant: UK layout, price: 79, stock: 6}
    - {product: Wireless Keyboard, variant: German layout, price: 79, stock: 6}
    - {product: USB-C Cable, variant: 1 m, price: 9, stock: 40}
    - {product: USB-C Cable, variant: 2 m, price: 11, stock: 40}
  articles:
    - {title: How long is the warranty?, body: "Every device has a warranty of two years from delivery. Cables have one year."}
    - {title: How do I pair the earbuds?, body: "Open the case and hold its button until the light flashes white. Then pick the earbuds in your phone's Bluetooth settings."}
    - {title: Do you recycle old electronics?, body: "Yes. Send us any old device or battery and we recycle it for free."}
journeys:
  - name: Left headphone silent
    opening: "no sound from the left side of my headphones"
    goal: {kind: refund, order: EL7730215, items: {Wireless Earbuds Pro: 1}, reason: quality}
  - name: Space bar sticks
    opening: "space bar sticks. every. single. time. I want a refund"
    goal: {kind: refund, order: EL7729881, items: {Wireless Keyboard: 1}, reason: quality}
  - name: Dead pixels over the limit
    opening: "the screen has a line of dead pixels down the middle and I can't work like this"
    goal: {kind: refund, order: EL7729104, items: {"27-inch 4K Monitor": 1}, reason: quality}
  - name: One lead of three
    opening: "one of the three leads doesnt charge anything, tried it with the charger you sent and that works fine with the others"
    goal: {kind: refund, order: EL7730215, items: {USB-C Cable: 1}, reason: quality}
  - name: The wireless thing
    opening: "the wireless thing i bought is junk"
    goal: {kind: refund, order: EL7729881, items: {Wireless Mouse: 1}, reason: quality}
  - name: Old speaker died
    opening: "My speaker won't turn on any more. I've only had it about six weeks."
    goal: {kind: refund, order: EL7714460, items: {Portable Speaker: 1}, reason: quality}
  - name: Weaker charger sent
    opening: "Box says 20W. I ordered and paid for 45W."
    goal: {kind: refund, order: EL7730215, items: {USB-C Charger 45W: 1}, reason: wrong_item}
  - name: Power banks lost
    opening: "three weeks!!! THREE WEEKS and no power banks. forget it i want my money"
    goal: {kind: refund, order: EL7728650, items: {Power Bank 20000: 2}, reason: not_received}
  - name: Bare word refund
    opening: "refund"
    goal: {kind: refund, order: EL7729881, items: {Laptop Stand: 1}, reason: no_reason}
  - name: Bare number before a return
    opening: "EL7729881"
    goal: {kind: refund, order: EL7729881, items: {Wireless Keyboard: 1, Wireless Mouse: 1}, reason: quality}
  - name: Cheaper elsewhere too late
    opening: "Found the same monitor cheaper somewhere else so I want to send this one back"
    goal: {kind: refund, order: EL7729104, items: {"27-inch 4K Monitor": 1}, reason: no_reason, refused: window_closed}
  - name: Stand not allowed at work
    opening: "I'd like my money back for the laptop stand. It isn't faulty and I do still want one, but my employer says that I may only use their approved model"
    goal: {kind: refund, order: EL7729881, items: {Laptop Stand: 1}, reason: other}
  - name: Keyboard with umlauts
    opening: "I need the keyboard with the German keys, sorry my English, I have ordered false"
    goal: {kind: exchange, order: EL7729881, items: {Wireless Keyboard: 1}, variant: German layout}
  - name: Mouse in white
    opening: "Can I exchange the Wireless Mouse from order EL7729881 for the white one?"
    goal: {kind: exchange, order: EL7729881, items: {Wireless Mouse: 1}, variant: white}
  - name: Router no longer needed
    opening: "my provider just gave me a free router so i wont be needing the order i placed yesterday"
    goal: {kind: cancel, order: EL7730377}
  - name: Router to Munich
    opening: "wrong adress on my order"
    goal:
      kind: address
      order: EL7730377
      address: {name: Jonas Weber, line1: Sendlinger Strasse 8, city: München, postcode: "80331", country: DE, phone: "+49 89 5550123"}
  - name: Router to Sydney
    opening: "I've been transferred to Sydney, can the router follow me there?"
    goal:
      kind: address
      order: EL7730377
      address: {name: Jonas Weber, line1: "15 Harris Street", line2: Unit 4, city: Pyrmont, region: NSW, postcode: "2009", country: AU, phone: "+61 2 5550 1234"}
  - name: Where is my stuff
    opening: "wheres my stuff"
    goal: {kind: track, order: EL7730302}
  - name: Tracking has not moved
    opening: "I don't want a refund, I just want to know where the battery packs have got to"
    goal: {kind: track, order: EL7728650}
  - name: Pairing the earbuds
    opening: "how do i get the earbuds to connect to my phone"
    goal: {kind: article, article: "How do I pair the earbuds?"}
  - name: Receipt for expenses
    opening: "need a proper receipt with my company name on it for the monitor, for expenses"
    goal: {kind: request, order: EL7729104, topic: invoice}
    message: "Please send an invoice for EL7729104 made out to Weber Design GmbH"
  - name: Asked twice already
    opening: "This is the third time I'm writing and nobody has got back to me"
    goal: {kind: person}
