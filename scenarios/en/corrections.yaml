# Model-written.
scenarios:
  - name: The other order is the one to cancel
    steps:
      - say: Cancel the umbrella
      - say: No sorry, I meant the lamp
      - press: confirm
    expect:
      orders: {ORD-2024-003: {status: cancelled, refunded: 159.00}}
  - name: A mistyped order number is corrected
    steps:
      - say: Refund ORD-2024-004, it's broken
      - say: oops wrong number, it's ORD-2024-001
      - press: confirm
    expect:
      orders: {ORD-2024-001: {refunded: 299.00}}
  - name: The broken item is corrected
    steps:
      - say: The teapot is cracked
      - say: Sorry, not the teapot, it's one of the mugs
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 36.00}}
  - name: A fault found later replaces a plain return
    steps:
      - say: I want to return the kettle, don't need it
      - say: Actually it also leaks from the base
      - press: confirm
    expect:
      orders: {ORD-2024-001: {refunded: 299.00}}
  - name: A house number is corrected
    steps:
      - say: Change the address for the lamp to 12 Sample Road, Wuxi
      - say: Sorry, it should be 21 Sample Road, Wuxi
      - press: confirm
    expect:
      orders: {ORD-2024-003: {address: 21 Sample Road}}
  - name: A typed no drops the cancellation
    steps:
      - say: cancel ORD-2024-003
      - say: no
    expect:
      proposals: []
  - name: The customer decides to keep the order
    steps:
      - say: Cancel the desk lamp
      - say: On second thoughts I'll keep it
    expect:
      proposals: []
  - name: A dismissed refund can be asked for again
    steps:
      - say: The kettle is faulty
      - press: dismiss
      - say: Sorry, I do want that refund for the faulty kettle after all
      - press: confirm
    expect:
      orders: {ORD-2024-001: {refunded: 299.00}}
  - name: A yes with a condition confirms nothing
    steps:
      - say: Cancel the lamp
      - say: yes but only if I get the money today
  - name: A yes after a change of subject confirms nothing
    steps:
      - say: Cancel the lamp
      - say: What payment methods do you accept?
      - say: yes
  - name: Being told not to cancel cancels nothing
    steps:
      - say: Don't cancel the lamp, I only want to know when it ships
    expect:
      proposals: []
  - name: A refused card stays dismissed through an ok and thanks
    steps:
      - say: The kettle arrived broken, refund please
      - say: no I changed my mind
      - say: ok
      - say: ok thanks
    expect:
      proposals: []
  - name: An ok with thanks confirms nothing, nor does a later ok
    steps:
      - say: Cancel the lamp
      - say: ok thanks
        says: Nothing has been done
      - say: ok
  - name: Asking how to stop a leak starts no refund
    steps:
      - say: How do I stop the kettle from leaking?
      - say: ok thanks
    expect:
      proposals: []
