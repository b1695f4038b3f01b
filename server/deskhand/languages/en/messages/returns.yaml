audit:
  arrived: Noted a return's arrival
  parcel_noted: Entered a return's tracking number
  label_attached: Attached a return label
  received: Received a return

error:
  bad_deduction: A deduction is an amount above 0 and below {most}. To pay nothing, reject the return.
  bad_label_link: A label's link starts with https://.
  bad_quantities: "Give the number that arrived of each item, from 0 up to: {most}."
  bad_tracking_number: That is not a tracking number. It has 5 to 50 letters and digits, as on the carrier's receipt.
  large_label: A label can be up to {megabytes} MB.
  no_deduction_reason: Give the reason for the deduction. The customer sees it.
  no_label: This return has no label. One is kept only until the return is decided.
  not_a_label: A label is a PDF, or a PNG, JPEG, GIF or WebP picture.
  not_a_return: This is not a confirmed return.
  not_the_return_parcel: That number belongs to the order or to the parcel that we sent. Give the one on the receipt for the parcel that you sent back.
  nothing_received: At least one item must have arrived. If none did, reject the return.
  nothing_to_pay: Nothing is left to pay back for those items. Reject the return instead.
  one_label: Choose a file or give a link, and not both.
  order_changed: The order has changed, so part of this return cannot be priced. Receive all of it, with a deduction for what is missing.
  return_closed: This return is no longer open.
  return_received: The goods of this return have already been received.

proposal:
  cause:
    not_sent: The parcel was not sent in time, so this return has expired.
    withdrawn: This return was cancelled, and nothing is to be sent back.

returns:
  mail:
    subject: "{shop}: please send your return {number} by {day}"
    text: We have no tracking number yet for your return {number}, of order {order}. Please post the parcel by {day} and give us its tracking number in the chat. After that day the return expires.
  address: Send to
  announced: "Return expected: {number}"
  arrived: Arrived, inspect later
  carrier: Carrier (optional)
  correct: Correct the number
  deducted: "Deduction: {reason}"
  deduction: Deduction
  deduction_reason: Reason for it, which the customer sees
  delivered: Delivered, says the carrier
  find: Return, order or tracking number
  how_many: How many arrived?
  instructions: How
  keep_number: Save the number
  may_be_late:
    customer: We have no record of when this arrived, and the time to return it may have passed. If in doubt, ask our staff before you post anything.
    staff: It was sent longer ago than the return window. If it is too late, reject it before the customer posts the goods.
  not_returned: Not received
  not_wanted: Please do not send the goods back. If you already have, ask for a person.
  parcel: Sent back
  post_by: Post by
  receive: Receive and approve
  receive_all: Receive all and approve
  receive_part: Receive part, or deduct
  reminded: The customer was reminded to post it by {day}.
  reminder: "Reminder: please post the parcel by {day} and give us its tracking number. After that day this return expires."
  send_number: I've sent it
  sign_in: Sign in to print the slip or give the tracking number.
  tracking_number: Tracking number
  withdraw: Cancel the return
  withdraw_sent: Cancel this return? You have told us that the parcel is on its way, and you would get nothing for it.
  withdraw_sure: Cancel this return and keep the goods?
  stage: {awaiting_return: To send back, in_transit: On its way back, received: Received}
  meaning:
    awaiting_return: Please send the goods back, then give us the tracking number here.
    in_transit: Our staff will check the goods when they arrive. The result will appear here.
    received: Your parcel has arrived, and our staff are checking it.
  label:
    attach: Attach a label
    file: PDF or picture
    link: Or a link
    open: Shipping label
    replace: Replace the label
  slip:
    enclose: Put this slip in the parcel. If you cannot print it, write {number} on a piece of paper instead.
    open: Return slip
    print: Print
    remedy: For
    title: Return slip
  ask:
    is_it: Is {typed} the tracking number of the parcel that you sent back?
    it_is: Yes, that's my return parcel
    number: What is the tracking number of return {number}?
    which: Which return is it for?
    withdraw: Shall I cancel return {number} ({goods})? You would keep the goods.
    withdraw_sent: Shall I cancel return {number} ({goods})? You have told us that its parcel is on its way, and you would get nothing for it.
    withdraw_no: No, go on with the return
    withdraw_yes: Yes, cancel the return
  # One that starts with a space continues another.
  say:
    address: "Send it to:"
    address_later: You get the return address and a slip for the parcel once you have confirmed a return here.
    awaiting_return: Return {number} for order {order} is waiting for you to send the goods back.
    bad_tracking_number: That doesn't look like a tracking number.
    in_transit: "Return {number} for order {order} is on its way back to us. Tracking: {parcel}. Its card will show when it arrives."
    kept: All right, the return goes on.
    label: " Here is your [shipping label]({url})."
    latest: " Latest update: {text}."
    no_address: I have no return address on record. Please ask for a person before you post it.
    no_return: You have no return that is waiting to be sent.
    not_sent: Return {number} for order {order} has expired, since its parcel was not sent in time.
    not_the_return_parcel: That number belongs to the order or to the parcel that we sent.
    noted: Thank you, I have the tracking number.
    post_by: " Please post it by **{day}**."
    received: The goods of return {number} for order {order} are with us, and are waiting to be checked.
    return_closed: That return is no longer open.
    return_received: The goods of that return are with us already, so I can't change it.
    return_unconfirmed: The return needs your confirmation first. Its card will then show where to send it.
    slip: " Put the [return slip]({url}) in the parcel, or a note with the return's number."
    then_number: " Once you have posted the parcel, type its tracking number here."
    waived: You no longer need to send the goods back.
    withdrawal_needs_code: To be sure that it's you, I need a one-time code first. Press **Cancel the return** on its card to get one, or ask for a person.
    withdrawn: Return {number} is cancelled. Order {order} stays as it was.

built_in:
  masked_number: That looked like a bank card's number, so it was hidden. If it is your return's tracking number, please send it again with the word “tracking” before it.

handoff:
  return_directions: Asks how to send a return back
  return_sent: Has sent a return back
  return_withdrawal: Wants to cancel a return

question:
  label: {return: Return, tracking_number: Tracking number, withdraw: Cancel the return}

say:
  return_stands: "Thank you. {text}"

staff:
  queue: {returns: Returns}
