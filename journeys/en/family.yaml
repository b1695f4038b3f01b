# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: en
shop:
  orders:
    - {id: ORD-2291-A, status: delivered, total: 118, placed_at: -6, delivered_at: -2, items: [
        {name: Orthopedic Dog Bed, price: 72, variant: medium}, {name: Rope Chew Toy, price: 8, quantity: 2}, {name: Reflective Dog Harness, price: 30, variant: M}]}
    - {id: ORD-2264-C, status: delivered, total: 103, placed_at: -8, delivered_at: -5, items: [
        {name: Wooden Train Set, price: 45}, {name: Wooden Stacking Rings, price: 16}, {name: Moon Night Light, price: 21, quantity: 2}]}
    - {id: ORD-2140-B, status: delivered, total: 126, placed_at: -16, delivered_at: -12, items: [
        {name: Cat Water Fountain, price: 38}, {name: Salmon Dry Dog Food, price: 44, quantity: 2}]}
    - {id: ORD-2302-D, status: shipped, total: 159, placed_at: -4, address: "9 Harbour View, Galway, H91 E2K3, IE",
       items: [{name: Folding Stroller, price: 159}],
       shipments: [{carrier: An Post, tracking_number: CE123498765IE, eta: 1, events: [{at: -1, text: Sorted in Athlone}]}]}
    - {id: ORD-2318-E, status: paid, total: 88, placed_at: -1, items: [{name: Salmon Dry Dog Food, price: 44, quantity: 2}],
       address_fields: {name: Maureen Kelly, line1: 9 Harbour View, city: Galway, region: Galway, postcode: H91 E2K3, country: IE, phone: "091 555 014"}}
    - {id: ORD-2320-F, status: paid, total: 57, placed_at: -1, address: "9 Harbour View, Galway, H91 E2K3, IE", items: [
        {name: Baby Sleeping Bag, price: 35, variant: 6-12 months}, {name: Muslin Cloths, price: 22}]}
  products:
    - {product: Orthopedic Dog Bed, variant: small, price: 58, stock: 3}
    - {product: Orthopedic Dog Bed, variant: medium, price: 72, stock: 3}
    - {product: Orthopedic Dog Bed, variant: large, price: 90, stock: 3}
    - {product: Reflective Dog Harness, variant: S, price: 30, stock: 5}
    - {product: Reflective Dog Harness, variant: M, price: 30, stock: 5}
    - {product: Reflective Dog Harness, variant: L, price: 30, stock: 5}
  articles:
    - {title: Is the paint on your toys safe?, body: "All our wooden toys use water-based, non-toxic paint and are safe for babies to chew."}
    - {title: How much is delivery?, body: "Delivery costs 4.95, and is free on orders over 50."}
    - {title: Can you gift wrap my order?, body: "Yes. Tick Gift wrap at checkout, and add a note for the card."}
journeys:
  - name: Dog hangs off the bed
    opening: "Bruno hangs off both ends of his new bed, poor lad. Is there a bigger one we could trade it for"
    goal: {kind: exchange, order: ORD-2291-A, items: {Orthopedic Dog Bed: 1}, variant: large}
  - name: Harness too loose
    opening: "he slips right out of the harness, need a smaller one not a refund"
    goal: {kind: exchange, order: ORD-2291-A, items: {Reflective Dog Harness: 1}, variant: S}
  - name: Buckle snapped
    opening: "buckle snapped on our first walk"
    goal: {kind: refund, order: ORD-2291-A, items: {Reflective Dog Harness: 1}, reason: quality}
  - name: Rambling about the train
    opening: "Hello, I bought a few bits for my grandson's birthday, he's just turned three and is mad about trains, and the rings went down very well with his little sister, but when we opened the train two of the wheels were off and the bridge is split. My daughter says I should ask for the money back. Thank you, Maureen"
    goal: {kind: refund, order: ORD-2264-C, items: {Wooden Train Set: 1}, reason: quality}
  - name: One lamp flickers
    opening: "one of the lamps flickers"
    goal: {kind: refund, order: ORD-2264-C, items: {Moon Night Light: 1}, reason: quality}
  - name: Pump is dead
    opening: "pump's dead on the cat thing"
    goal: {kind: refund, order: ORD-2140-B, items: {Cat Water Fountain: 1}, reason: quality}
  - name: Chicken instead of salmon
    opening: "both bags of kibble that came were chicken not salmon and he cant eat chicken"
    goal: {kind: refund, order: ORD-2140-B, items: {Salmon Dry Dog Food: 2}, reason: wrong_item}
  - name: Toys left out
    opening: "bed and harness came, where are the rope toys?? they weren't in the parcel"
    goal: {kind: refund, order: ORD-2291-A, items: {Rope Chew Toy: 2}, reason: missing_item}
  - name: Marked delivered but not here
    opening: "It says delivered five days ago but I have had nothing, I've checked with the neighbours and behind the bins"
    goal: {kind: refund, order: ORD-2264-C, items: {Wooden Train Set: 1, Wooden Stacking Rings: 1, Moon Night Light: 2}, reason: not_received}
  - name: Duplicate present
    opening: "we got given the same stacking toy by her aunt so would like to retrun ours"
    goal: {kind: refund, order: ORD-2264-C, items: {Wooden Stacking Rings: 1}, reason: no_reason}
  - name: Not happy
    opening: "Not happy at all."
    goal: {kind: refund, order: ORD-2291-A, items: {Orthopedic Dog Bed: 1}, reason: quality}
  - name: Cat ignores the fountain
    opening: "works fine but the cat wont go near the fountain, can i return it"
    goal: {kind: refund, order: ORD-2140-B, items: {Cat Water Fountain: 1}, reason: no_reason, refused: window_closed}
  - name: Food ordered again
    opening: "i reordered the dog food yesterday forgetting we still have loads, can you call it off"
    goal: {kind: cancel, order: ORD-2318-E}
  - name: Clear cancellation
    opening: "I want to cancel order ORD-2320-F."
    goal: {kind: cancel, order: ORD-2320-F}
  - name: Too late to stop the buggy
    opening: "changed my mind on the buggy, dont send it"
    goal: {kind: cancel, order: ORD-2302-D, refused: already_shipped}
  - name: Present to Lyon
    opening: "The baby things are a present and I meant to have them sent straight to my sister in France"
    goal:
      kind: address
      order: ORD-2320-F
      address: {name: Aoife Martin, line1: "12 rue de la Charité", city: Lyon, postcode: "69002", country: FR, phone: "+33 4 65 71 20 30"}
  - name: House number wrong
    opening: "put 9 instead of 19 for the house number on the dog food"
    goal:
      kind: address
      order: ORD-2318-E
      address: {name: Maureen Kelly, line1: "19 Harbour View", city: Galway, region: Galway, postcode: H91 E2K3, country: IE, phone: "091 555 014"}
  - name: Pram on its way
    opening: "when's the pram coming"
    goal: {kind: track, order: ORD-2302-D}
  - name: Has it left yet
    opening: "good morning, has the sleeping bag been posted yet?"
    goal: {kind: track, order: ORD-2320-F}
  - name: Baby chews the rings
    opening: "she keeps putting the rings in her mouth, is the paint ok?"
    goal: {kind: article, article: "Is the paint on your toys safe?"}
  - name: Question about postage
    opening: "quick question"
    goal: {kind: article, article: "How much is delivery?"}
    message: "How much do you charge for delivery?"
  - name: Someone to talk to
    opening: "is there an actual human there i could have a word with"
    goal: {kind: person}
