staff:
  approve: Approve
  arguments: Arguments
  close_request: Mark as dealt with
  complete: Done in the shop
  decided_by: Decided by
  demo_link: In the demo, open the staff link that it printed when it started.
  empty: Nothing here.
  empty_all: No conversations yet. They appear here as customers write.
  guest: Guest
  hand_back: Hand back
  name: Name
  newer: Previous
  no_account: "No account yet? On the server, run:"
  older: Next
  password: Password
  pick: Pick a conversation to see it with its trace.
  placeholder: Write a reply. It silences the assistant
  queues: Queues
  reject: Reject
  reject_reason: Reason, which the customer sees
  result: Result
  review_rule: Why staff decide
  doubt: Also check
  sign_in: Sign in
  title: Staff desk
  to_pay: Pay back {amount} on order {order} in your shop, then tick it off.
  to_do: Carry this out in your shop, then tick it off.
  tokens: "{input} tokens in, {output} out"
  queue: {all: All, failed: Failed, mine: Mine, snoozed: Snoozed, unknown: Unknown, requested: To carry out, requests: Requests, review: To approve, stuck: Waiting for the shop, unsettled: To settle, waiting: Waiting}
  status: {resolved: Resolved, assistant: With the assistant, staff: With staff, waiting: Waiting}
  escalation: {agent: Passed on by an agent, button: The customer asked for a person, failure: The turn failed, loop: The agents were stuck, no_progress: Two turns got nowhere, topic: A topic for a person}
  acknowledge: Seen, take it off the list
  alerts: Sound and notifications for new work
  also_here: "Also here: {names}"
  amount: Amount to pay back
  approve_less: Approve less
  assigned: "{author} assigned this to {name}"
  assignee: Assigned to
  erased: Erased conversation
  freed: Unassigned, since that account was disabled
  new_work: New work at the desk
  nobody: Nobody
  note: Private note
  note_placeholder: A note that only staff see
  open_work: A card here still needs staff
  original: Original
  overdue: Overdue
  resolve: Resolve
  saved_reply: Saved replies
  took: "{author} took this on"
  translate: Translate for the customer
  translating: Translating…
  translation: Translation
  translation_failed: No reliable translation could be made.
  unassigned: "{author} unassigned this"
  search:
    agent: Agent
    any: Any
    clear: Clear
    filters: Filters
    flag: Trouble
    flags: {error: Error, guardrail: Guardrail hit}
    label: Search conversations
    nothing: No conversation matches.
    only_of: Only those assigned to {name}.
    only_unassigned: Only those assigned to nobody.
    outcome: Outcome
    rating: Rating
    since: Began from
    submit: Search
    until: Until
  customer:
    brief: Brief
    contact: Contact left
    not_sent_on: Replies and decisions show only in the chat. If they have left it, write or ring them yourself.
    add_contact: Add a contact
    change_contact: Correct the contact
    new_contact: Email or phone
    save_contact: Save
    earlier: Other conversations
    erase: Erase this conversation
    erase_sure: Erase this conversation for good?
    id: Customer id
    none: None
    offer: Send to the customer to confirm
    on_order: On the order
    orders: Orders
    privacy: Export or erase this customer
    refunds: Refunds
    title: Customer
    tried: Tried
    unverified: A guest. Their orders appear once they sign in.
    wants: Wants
  trace:
    cost: cost {cost}
    export: Export the trace as JSON
    input: Input
    input_output: Input · Output
    instructions: Instructions
    link: Link to this turn
    output: Output
    prompt: prompt {version}
  keys:
    title: Keyboard shortcuts
    move: Next and previous in the list; Enter opens
    note: Private note
    saved: Saved replies
    search: Search
    resolve: Resolve
    leave: Leave the text box
    snooze: Snooze
    select: Select the row
    help: This list
  tried:
    decline_off_topic: Declined as off topic
    leave_request: Leaving a request
    list_orders: Listing their orders
    list_variants: Listing variants
    propose_exchange: An exchange
    look_up_order: Looking up the order
    propose_address_change: An address change
    propose_cancellation: A cancellation
    propose_refund: A refund
    refund_progress: Checking a refund
    search_articles: Searching the articles
    read_article: Reading an article
    quote_refund: Working out a refund
    withdraw_proposals: Dropping a card
    track_parcel: Tracking the parcel
    return_details: Telling how to send it back
    add_return_parcel: Noting a return's tracking number
    withdraw_return: Cancelling a return
  shop_said: The shop said
  refused:
    already_cancelled: already cancelled
    already_refunded: already claimed
    already_shipped: already shipped
    amount_changed: the amount has changed
    bad_arguments: the assistant's call was faulty
    bad_tracking_number: not a tracking number
    exchange_pending: an exchange is still open
    excluded: an excluded product
    free_item: it cost nothing
    in_transit: still on its way
    no_article: nothing found
    no_orders: no orders
    no_refund: none found
    no_return: no return is open
    no_variants: no variants on record
    not_offered: the shop does not offer it
    not_paid: not paid
    not_shipped: not shipped yet
    not_the_return_parcel: not the return's parcel
    nothing_left: the fee would leave nothing
    order_not_found: order not found
    out_of_stock: out of stock
    remedied: the item has had its remedy
    return_stands: a confirmed return holds these goods
    return_unconfirmed: the card is not confirmed yet
    shop_down: the shop did not answer
    sign_in: not signed in
    status_unknown: status unknown
    step_first: told how the parcel stands first
    tool_failed: the tool said no
    unavailable: the shop did not answer
    unsuited: does not fit the reason
    window_closed: past the return window
    withdrawal_needs_code: a one-time code is needed
    withdrawal_unconfirmed: the customer was asked to confirm
