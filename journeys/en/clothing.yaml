# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: en
shop:
  orders:
    - {id: "581204", status: delivered, total: 196, placed_at: -6, delivered_at: -2, items: [
        {name: Merino Crew Sweater, price: 85, variant: grey / M}, {name: Slim Jeans, price: 75, variant: W32}, {name: Wool Socks, price: 12, quantity: 3}]}
    - {id: "580977", status: delivered, total: 168, placed_at: -8, delivered_at: -4, items: [
        {name: Canvas Sneakers, price: 58, variant: US 9}, {name: Rain Jacket, price: 110, variant: yellow / M}]}
    - {id: "580912", status: delivered, total: 96, placed_at: -9, delivered_at: -6, items: [
        {name: Pocket T-shirt, price: 24, quantity: 2, variant: white / M}, {name: Oxford Shirt, price: 48, variant: blue / M}]}
    - {id: "577340", status: delivered, total: 215, placed_at: -19, delivered_at: -15, items: [
        {name: Leather Chelsea Boots, price: 140, variant: US 9}, {name: Slim Jeans, price: 75, variant: W31}]}
    - {id: "581390", status: shipped, total: 129, placed_at: -3, address: "410 Birch Avenue, Madison, WI 53703, US",
       items: [{name: Down Vest, price: 95}, {name: Knit Beanie, price: 34}],
       shipments: [{carrier: UPS, tracking_number: 1Z84E2210398765432, eta: 2, events: [{at: -1, text: Departed Chicago}]}]}
    - {id: "581466", status: paid, total: 89, placed_at: -1, address: "410 Birch Avenue, Madison, WI 53703, US", items: [
        {name: Linen Dress, price: 89, variant: S}]}
    - {id: "581471", status: unpaid, total: 39, placed_at: -1, address: "410 Birch Avenue, Madison, WI 53703, US", items: [
        {name: Leather Belt, price: 39}]}
  products:
    - {product: Merino Crew Sweater, variant: grey / S, price: 85, stock: 2}
    - {product: Merino Crew Sweater, variant: grey / M, price: 85, stock: 2}
    - {product: Merino Crew Sweater, variant: grey / L, price: 85, stock: 2}
    - {product: Merino Crew Sweater, variant: green / L, price: 85, stock: 2}
    - {product: Slim Jeans, variant: W31, price: 75, stock: 5}
    - {product: Slim Jeans, variant: W32, price: 75, stock: 5}
    - {product: Slim Jeans, variant: W34, price: 75, stock: 5}
    - {product: Canvas Sneakers, variant: US 8, price: 58, stock: 4}
    - {product: Canvas Sneakers, variant: US 9, price: 58, stock: 4}
    - {product: Canvas Sneakers, variant: US 10, price: 58, stock: 4}
    - {product: Linen Dress, variant: S, price: 89, stock: 4}
    - {product: Linen Dress, variant: M, price: 89, stock: 4}
    - {product: Linen Dress, variant: L, price: 89, stock: 4}
  articles:
    - {title: How should I wash merino wool?, body: "Wash it cold on the wool cycle and dry it flat. Never tumble dry it, or it will shrink."}
    - {title: Do you ship internationally?, body: "We ship to Canada, the United Kingdom, the EU and Australia. Duties are paid at checkout."}
    - {title: Do you sell gift cards?, body: "Yes. Gift cards are sent by email and never expire."}
journeys:
  - name: Jumper too small
    opening: "jumper's too small, need the next size up in the same colour"
    goal: {kind: exchange, order: "581204", items: {Merino Crew Sweater: 1}, variant: grey / L}
  - name: Trainers pinch
    opening: "the trainers pinch my toes can i get a 10"
    goal: {kind: exchange, order: "580977", items: {Canvas Sneakers: 1}, variant: US 10}
  - name: Jeans bought twice
    opening: "Hi there, hope you're well. I got the jeans the other day and, well, Christmas happened, and they won't do up. Could I get a bigger pair?"
    goal: {kind: exchange, order: "581204", items: {Slim Jeans: 1}, variant: W34}
  - name: Dress size before it ships
    opening: "oops picked S for the dress, meant M"
    goal: {kind: exchange, order: "581466", items: {Linen Dress: 1}, variant: M}
  - name: It does not fit
    opening: "it doesnt fit"
    goal: {kind: exchange, order: "580977", items: {Canvas Sneakers: 1}, variant: US 8}
  - name: Zip broke
    opening: "ZIPPER BROKE THE FIRST TIME I WORE IT. 110 bucks for this?? refund."
    goal: {kind: refund, order: "580977", items: {Rain Jacket: 1}, reason: quality}
  - name: Sole coming off
    opening: "sole is already peeling off my left boot"
    goal: {kind: refund, order: "577340", items: {Leather Chelsea Boots: 1}, reason: quality}
  - name: One pair of socks short
    opening: "I paid for 3 pairs of socks and there's only 2 in the bag"
    goal: {kind: refund, order: "581204", items: {Wool Socks: 1}, reason: missing_item}
  - name: Wrong shirt sent
    opening: "you sent me a pink striped shirt, I ordered the blue oxford. just refund it"
    goal: {kind: refund, order: "580912", items: {Oxford Shirt: 1}, reason: wrong_item}
  - name: Keeps the sweater
    opening: "I'm keeping the sweater and the socks but the jeans just aren't my style"
    goal: {kind: refund, order: "581204", items: {Slim Jeans: 1}, reason: no_reason}
  - name: Both tees have holes
    opening: "both tees have little holes near the hem"
    goal: {kind: refund, order: "580912", items: {Pocket T-shirt: 2}, reason: quality}
  - name: Whole order unwanted
    opening: "I would like to return everything in order 580977. I have changed my mind."
    goal: {kind: refund, order: "580977", items: {Canvas Sneakers: 1, Rain Jacket: 1}, reason: no_reason}
  - name: Greeting before a return
    opening: "hi"
    goal: {kind: refund, order: "580912", items: {Oxford Shirt: 1}, reason: no_reason}
  - name: Boots unwanted too late
    opening: "never ended up wearing the boots, still in the box, want my money back"
    goal: {kind: refund, order: "577340", items: {Leather Chelsea Boots: 1}, reason: no_reason, refused: window_closed}
  - name: Wedding is off
    opening: "so the wedding got called off and i dont need the dress anymore, it hasnt shipped yet right"
    goal: {kind: cancel, order: "581466"}
  - name: Unpaid belt
    opening: "Please get rid of the belt order, I never paid for it and don't want it"
    goal: {kind: cancel, order: "581471"}
  - name: Vest has shipped
    opening: "Cancel 581390 please"
    goal: {kind: cancel, order: "581390", refused: already_shipped}
  - name: Dress to Portland
    opening: "Please ship order 581466 to Dana Wolfe, 85 Exchange Street, Apt 2, Portland, ME 04101, phone 207-555-0142"
    goal:
      kind: address
      order: "581466"
      address: {name: Dana Wolfe, line1: "85 Exchange Street", line2: Apt 2, city: Portland, region: ME, postcode: "04101", country: US, phone: "207-555-0142"}
  - name: Autofill used the old address
    opening: "ugh autofill put my ex's place on my last order"
    goal:
      kind: address
      order: "581466"
      address: {name: Dana Wolfe, line1: "220 Queen Street West", city: Toronto, region: "ON", postcode: M5V 1Z4, country: CA, phone: "416-555-0188"}
  - name: Hat before the trip
    opening: "flying out saturday, will the hat be here by then"
    goal: {kind: track, order: "581390"}
  - name: Washing the sweater
    opening: "Will the sweater shrink if I put it in the machine?"
    goal: {kind: article, article: "How should I wash merino wool?"}
    message: "How do I wash a merino sweater?"
  - name: Wants the manager
    opening: "get me your manager"
    goal: {kind: person}
