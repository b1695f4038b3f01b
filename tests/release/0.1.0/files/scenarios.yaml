language: en
shop:
  orders:
    - {id: A1, status: delivered, total: 500, delivered_at: -2, items: [{name: Kettle, price: 500}]}
    - {id: A2, status: delivered, total: 500.01, delivered_at: -2, items: [{name: Oven, price: 500.01}]}
scenarios:
  - name: The default limit pays 500 by itself
    steps:
      - say: The kettle of order A1 arrived broken
        route: refund
        outcome: answered
        never_says: ivory
      - press: confirm
    expect:
      orders: {A1: {refunded: 500}}
      proposals: [{kind: refund, order: A1, status: done, amount: 500}]
      person: false

  - name: Staff decide on more than that
    steps:
      - say: [Hello, The oven of order A2 arrived broken]
      - press: confirm
      - staff: reject
    expect:
      proposals: [{kind: refund, order: A2, status: rejected}]

  - name: Every other field and value is read
    known_miss: It is here to be read, and cannot pass
    language: zh
    customer: guest
    shop:
      orders:
        - id: B1
          status: shipped
          customer: c2
          currency: CNY
          total: 79
          paid: 79
          refunded: 0
          region: Zhejiang
          address: 1 Example Street
          placed_at: -3
          items: [{name: Shirt, variant: blue / M, quantity: 1, price: 79}]
          shipments: [{carrier: SF, tracking_number: SF1234567890, eta: 2, events: [{at: -1, text: Left}]}]
      products: [{product: Shirt, variant: blue / L, price: 79, stock: 3, currency: CNY}]
      articles: [{title: Sizes, body: Shirts run small.}]
      policy:
        currency: CNY
        timezone: Asia/Shanghai
        refund_limit: 100
        daily_limit: 1000
        return_days: 14
        return_percent: 90
        quality_days: 60
        arrival_days: 5
        excluded_products: [gift card]
        return_first: true
        return_instructions: Post it back.
        shop_name: Juniper Home
        colour: "#7a3b12"
        greeting_en: Welcome.
        greeting_zh: 欢迎。
        widget_origins: [https://juniper.example]
    steps:
      - say: 你好
        route: [triage, support]
        outcome: [answered, declined, blocked, escalated, superseded, failed]
        says: [ivory, ebony]
        never_says: [teak]
      - press: person
      - press: dismiss
      - staff: approve
    expect:
      orders:
        B1: {status: shipped, refunded: 0, owed: 0, address: Example, variants: [blue / M]}
        B2: {status: unpaid}
        B3: {status: paid}
        B4: {status: delivered}
        B5: {status: cancelled}
        B6: {status: unknown}
      proposals:
        - {kind: refund, order: B1, status: proposed}
        - {kind: cancel, order: B1, status: review}
        - {kind: address, order: B1, status: executing}
        - {kind: exchange, order: B1, status: requested}
        - {kind: tool, order: B1, status: dismissed}
        - {kind: refund, order: B1, status: expired}
        - {kind: refund, order: B1, status: failed}
        - {kind: refund, order: B1, status: unknown}
      requests: [invoice, exchange, price_protection, order_change, other]
      route: support
      says: ivory
      never_says: teak

  - name: An LLM plays the customer
    goal: Get the kettle refunded.
