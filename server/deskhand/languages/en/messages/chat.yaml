page:
  back: Back
  close: Close
  more: More
  new_chat: New chat
  sign_out: Sign out
  sorry: That didn't work

chat:
  ai: AI assistant
  attach: Attach a photo or a PDF
  away: Our staff are away until {when}.
  busy: Our staff are busy just now. You are still in the queue.
  contact: Email or phone
  contact_change: Change my contact
  contact_changed: "Contact changed to {contact}"
  contact_noted: "{name} noted a contact for this conversation: {contact}"
  contact_offer: Have to go? Leave a contact
  contact_left: "Contact left: {contact}"
  contact_save: Leave contact
  link_ended: The link to this conversation was reset
  other_with_staff: Open your other conversation with our staff
  photo: A photo from the customer
  photo_hidden: A photo, which only its sender and staff can see
  photo_private: Only you and our staff can see this
  reset_link: Reset this conversation's link
  reset_link_hint: Reset the link? Whoever has the old one loses access.
  resolved: "{name} marked this as resolved"
  uploading: Sending the file…
  built_in: Built-in model
  built_in_hint: A small classifier with templates, not an LLM
  customer: Customer
  demo: "Demo shop. Sign in as"
  guest_masked: You are viewing this as a guest, so addresses and phone numbers are hidden.
  handed_back: "{name} handed the conversation back to the assistant"
  intro: Ask about an order, a refund, a delivery or a product.
  llm: LLM
  llm_hint: A large language model, checked by code
  message: Message
  model_busy: We are busy just now. You are in the queue
  new_messages: New messages
  not_sent: Not sent.
  offline: That didn't reach us. Check your connection and try again.
  person: Talk to a person
  person_asked: A person has been asked to join
  placeholder: Write a message
  reconnecting: Reconnecting…
  retry: Try again
  send: Send
  sending: Sending…
  signed_in: Signed in as {name}
  source: Help article
  staff: Staff
  starter: What is your return policy?
  title: Support
  transcript: Conversation
  welcome: How can we help?
  you: You
  status:
    resolved: This is resolved. Write again whenever you need to.
    staff: You are talking to a person.
    waiting: Waiting for a person. The assistant can still help meanwhile.
  question:
    continue: Continue
    edit_address: Edit the address
    hidden: (A question that only the verified customer can see.)
    more: Show {count} more
    optional: (optional)

question:
  fault:
    none_chosen: Choose at least one.

order:
  address: Ships to
  delivered: Delivered
  expected: Expected {day}
  fees: Fees
  paid: Paid
  owed: Still to pay
  owed_how: Nothing is charged in this chat. It is recorded as owed, to be settled with the shop.
  placed: Placed
  sent: Sent
  refunded: Refunded
  total: Total
  status: {cancelled: Cancelled, delivered: Delivered, paid: Waiting to ship, shipped: Sent, unknown: Status unknown, unpaid: Unpaid}

request:
  closed: Dealt with
  open: With staff
  topic: {exchange: Exchange or repair, invoice: Invoice request, order_change: Order change, other: Request, price_protection: Price protection}

trace:
  active: active
  agents: Agents
  empty: Handoffs, guardrail verdicts and tool calls appear here as they happen.
  busy: Waited for the model
  fallback: The built-in model answered instead of the LLM
  fallback_cause: {budget: the budget is spent, busy: too many were waiting, failed: it failed, resting: it is resting after failures}
  model_call: Model call
  model_failed: Model call failed
  question: Asked a question
  running: Running
  title: Trace
  guardrail: {claims: Claim check, input: Input guardrail}
  passed: passed
  stopped: {claims: held back, input: blocked}
  tool_failed: failed
  outcome: {answered: Answered, blocked: Blocked, declined: Off topic, escalated: To a person, failed: Failed, superseded: Superseded}

rating:
  comment: Anything to add? (optional)
  get_help: Have a person look at it
  question: Did we solve it?
  solved: Solved
  thanks: Thank you for telling us
  title: Customer's rating
  unsolved: Not solved

done:
  new_link: This conversation has a new link. The old one no longer works.

error:
  owners_question: Only the customer can answer that question.
