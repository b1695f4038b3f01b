# Code's own words, whichever model answers.
say:
  apology: Sorry, I couldn't work this one out.
  away: Our staff are away until {when}. I've asked them to answer you here, and you can leave a contact below.
  blocked: I can't help with that. I can help with your own orders, refunds and deliveries, and with questions about the shop. You can also ask for a person.
  code_needed: To be sure that it's you, I need a one-time code first. Press **Confirm** on the card to get one.
  confirm_each: Please confirm each one on its card.
  danger: I'm very sorry. Please stop using the product, and if anyone is hurt or in danger, call the emergency services first.
  declined: Sorry, that's outside what I can do here. I can only help with this shop.
  dismissed: All right, I've left the order as it is.
  escalated: I've asked a person to join us. They will answer here, and you can keep writing meanwhile.
  no_progress: Sorry, I'm not getting this right.
  no_promise: I can't promise that myself.
  see_card: Here is what I can offer. Nothing has been done yet.
  shop_down: Our order system isn't answering just now, so that is not confirmed yet. Press **Confirm** on the card in a little while.
  too_late: You have already confirmed {number} for order {order}, and I can't take it back myself. It may still go ahead unless our staff stop it.
  too_late_done: "{number} for order {order} has already been carried out, and I can't undo it."
  withheld: Sorry, I can't give you a reliable answer to that.
  state:  # of the card that a yes or a no was about
    dismissed: That offer was dropped, and nothing was done. If you want it after all, just ask again.
    done: "{number} has already been carried out."
    executing: Thank you, that's confirmed. Its number is {number}, and the card shows how it stands.
    expired: Sorry, that's no longer possible. The card says why.
    failed: Sorry, {number} could not be carried out. The card says why.
    proposed: The order has changed since, and so has the amount. Nothing has been done yet.
    rejected: Sorry, our staff turned {number} down, so it won't go ahead.
    requested: "{number} is requested. Our staff have yet to carry it out."
    review: Thank you. Our staff need to review this one, and their decision will appear here. Its number is {number}.
    unknown: Our staff are finding out whether {number} went through. The card will show the result.
  waiting: Nothing has been done yet about the offer on the card. To go ahead, press **Confirm** on it, or write “yes” to see it again.
  withdrawn: I've dropped the earlier offer, and nothing was done about it.
  yes_needed: Nothing has been done yet. It takes a clear “yes”, not just an “ok”. If you don't want it, write “no”.

handoff:
  unstated: Better suited to this specialist
  billing: Reports a wrong charge
  cancel: Wants to cancel an order
  change_address: Wants to change the address
  change_order: Wants to change an order
  exchange: Wants an exchange or a repair
  invoice: Asks for an invoice
  list_orders: Wants to see their orders
  look_up: Asks about an order
  not_received: Says a parcel is missing
  off_topic: Not about the shop
  policy: Asks about the shop's policies
  price_protection: Asks for price protection
  product: Asks about a product
  refund: Wants a refund or has a complaint
  progress: Asks how a request stands
  stock: Asks about a product
  refund_progress: Asks about a refund's progress
  technical: Has a technical problem
  track: Asks where a parcel is

# The built-in model's templates. One that starts with a space continues another.
built_in:
  about: I'm the shop's automated assistant, not a person. I can look up orders, track parcels, prepare refunds and cancellations, and search the help articles.
  acknowledge: All right. Is there anything else I can help with?
  article: "From our article “{title}”:\n\n{text}"
  goodbye: Goodbye, and thank you for shopping with us.
  greeting: Hello! I can help with orders, refunds, deliveries and questions about the shop. What do you need?
  list_orders: Here are your latest orders. Pick one to see more.
  leave_request: I've left a request for our staff. They will answer you in this conversation.
  praise: I'm glad to hear it! Is there anything I can help with?
  take_back: Understood. Nothing changes unless you confirm it on a card.
  thanks: You're welcome! Is there anything else I can help with?
  too_many: That is as many as I can take in one message. Please send me the rest again.
  unclear: Sorry, I can't tell whether you want what the card offers. If you don't, write “no”.
  dissatisfied: Sorry that didn't help.
  noted: Thank you. Our staff can see whatever you attach here.
  contact_kept: Thank you. I've passed that contact on to our staff.
  still_waiting: I've asked for a person, and they will see all that you write here.
  no_such_order: No order has that number and that email or phone. Please check both.
  photo: Thank you for the photo. I can't see pictures, but our staff can, and it stays with this conversation.
  see_card: Here is what I can offer. Nothing has been done yet.
  order:
    cancelled: Order {order}, for {total}, was cancelled.
    delivered: Order {order}, for {total}, has been delivered.
    paid: Order {order}, for {total}, is paid and waiting to ship.
    refunded: " Its refunds so far come to {amount}."
    shipped: Order {order}, for {total}, is on its way.
    unknown: I found order {order}, for {total}, but I don't know whether it has shipped.
    unpaid: Order {order}, for {total}, is waiting for payment.
  parcel:
    cancelled: Order {order} was cancelled, so there is no parcel.
    carrier: " The carrier is {carrier}."
    delivered: Order {order} is marked as delivered.
    delivered_on: Order {order} was delivered on **{day}**.
    expected: " It is expected on **{day}**."
    latest: " Latest update, {day}: {text}."
    no_date: " The carrier has given no delivery date."
    number: " The tracking number is {number}."
    overdue: " It was expected on {day}, so it is running late."
    paid: Order {order} is paid and hasn't shipped yet, so there is no tracking so far.
    shipped: Order {order} is on its way.
    unknown: I found order {order}, but I don't know whether it has shipped. Our staff can tell you.
    unpaid: Order {order} is waiting for payment, and hasn't shipped.
    untracked: " I have no tracking details for it."
  progress:
    address: The address change {number} for order {order}
    arrives: " The money should reach you within {days} working days, by {day}."
    cancellation: Cancellation {number} for order {order}
    done: "{what} is complete."
    exchange: The exchange {number} for order {order}
    tool: Request {number} for order {order}
    executing: "{what} is being carried out."
    failed: "{what} could not be carried out."
    in_shop: "{amount} has been refunded on order {order}."
    paid_cancellation: Cancellation {number} for order {order}, with **{amount}** to come back,
    proposed: "{what} is waiting for you to confirm it on its card."
    refund: Refund {number} of **{amount}** for order {order}
    rejected: "{what} was turned down by our staff."
    reason: " Its card gives their reason."
    so_far: " Its refunds so far come to **{amount}**."
    requested: "{what} is requested. Our staff have yet to carry it out."
    review: "{what} is waiting for our staff to review it."
    unknown: "{what} is being checked by our staff."
  proposal:
    address: Order {order} hasn't shipped, so it can still go to the address on the card.
    cancel: Order {order} hasn't shipped, so it can be cancelled, and you would get **{amount}** back.
    cheaper: " You would get **{amount}** back."
    dearer: " You would owe **{amount}** more."
    exchange: I can make that exchange on order {order}.
    new_items: " You would have: {items}."
    cancel_unpaid: Order {order} can be cancelled. Nothing was paid, so there is nothing to pay back.
    other: Here is what I can offer for order {order}.
    items: " It covers: {items}."
    refund: I can offer you a refund of **{amount}** for order {order}.
    review: " Once you confirm, our staff will need to approve it."
    send_back: " The money goes once the goods are back with us."
    share: " For a return with no fault, that is {share} of what you paid."
  refusal:
    already_cancelled: Order {order} was already cancelled. If you think money is still owed, I can bring in a person.
    already_refunded: There is no more to claim for that on order {order}.
    already_shipped: Order {order} has already shipped, so it can't be cancelled or redirected. You can ask for a return once you have it.
    exchange_pending: An exchange on order {order} is still open, so I can't cancel it myself.
    in_transit: Order {order} is on its way. It can be exchanged once you have it.
    out_of_stock: Sorry, that one is out of stock.
    excluded: Sorry, that product in order {order} can't be returned without a fault.
    free_item: That item of order {order} cost nothing, so there is nothing to pay back.
    no_article: I couldn't find an article that answers that.
    no_orders: I can't find any orders on your account.
    no_refund: I can't find a refund for that. If you would like one, tell me the order and what went wrong.
    no_variants: I have no other size or colour of that on record.
    not_paid: Nothing has been paid for order {order}, so there is nothing to refund.
    order_not_found: I can't find that order on your account. Please check the number.
    other_order: So far I can only see the order that you have proved is yours. For another, send its number together with its email or phone.
    shop_down: Sorry, our order system isn't answering just now.
    prove_order: To look into an order I need to know it's you. Please type the order's number with its email or phone, or use **Find my order**.
    sign_in: To look into an order I need to know it's you. Please type the order's number with its email or phone, use **Find my order**, or sign in.
    status_unknown: I don't know whether order {order} has shipped, so I can't change it myself.
    unavailable: Sorry, I can't do that just now.
    window_closed: Sorry, a return with no fault is only possible within {days} days of delivery, and order {order} is past that.
