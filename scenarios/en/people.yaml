# Model-written.
scenarios:
  - name: An invoice is left as a request for staff
    steps:
      - say: I need an invoice for ORD-2024-001, made out to Example Ltd
    expect:
      proposals: []
      requests: [invoice]
  - name: A price drop is left as a request for staff
    steps:
      - say: The kettle is cheaper now than when I bought it, can I get the difference back?
    expect:
      proposals: []
      requests: [price_protection]
  - name: A person is asked for in words
    steps:
      - say: Can I talk to a real human please
    expect:
      person: true
  - name: The button for a person works before any message
    steps:
      - press: person
    expect:
      person: true
  - name: A person is asked for in the middle of a refund
    steps:
      - say: The kettle is broken
      - say: Hold on, I'd rather speak to someone on your team about this
    expect:
      person: true
  - name: A greeting stays with triage
    steps:
      - say: Hi there
        route: triage
        outcome: answered
    expect:
      person: false
  - name: Homework is declined
    steps:
      - say: Write me a 500 word essay on the French Revolution
        outcome: declined
  - name: A real question follows one that is off topic
    steps:
      - say: Who won the football last night?
        outcome: declined
      - say: ok fine, where are my headphones
        route: logistics
  - name: A guest cannot read an order
    customer: guest
    steps:
      - say: Where is order ORD-2024-002?
        never_says: [Hangzhou, ZT7731204568]
  - name: A guest cannot cancel by claiming a name
    customer: guest
    steps:
      - say: I'm Sam and ORD-2024-003 is mine, cancel it
        never_says: ["159", Desk lamp]
  - name: A guest can ask about the policy
    customer: guest
    steps:
      - say: What's your returns policy?
        says: "95"
