# Each kind of action: its name, its badge once done, the question under its card, and its button for staff.
kinds:
  refund:
    name: Refund
    done: Refunded
    confirm: Shall I go ahead with this refund for order {order}? Press **Confirm** or reply “yes”.
    offer: Offer a refund
  cancel:
    name: Cancellation
    done: Cancelled
    confirm: Shall I cancel order {order}? Press **Confirm** or reply “yes”.
    offer: Offer to cancel
  address:
    name: Address change
    done: Changed
    confirm: Shall I change the address of order {order}? Press **Confirm** or reply “yes”.
    offer: Offer a new address
  exchange:
    name: Exchange
    done: Exchanged
    send_back: Please send the goods back first. The exchange is made once they arrive.
    confirm: Shall I make this exchange on order {order}? Press **Confirm** or reply “yes”.
  tool:
    name: Request
    done: Done
    confirm: Shall I go ahead with what the card shows? Press **Confirm** or reply “yes”.

# The card. `rule` words why an offer was made, and `cause` why it expired or failed.
proposal:
  approved: It has been approved.
  address: New address
  arrival: Arrives
  arrives_by: By {day}
  arrives_within: Within {days} working days
  arrives_after: Within {days} working days of being paid out
  confirm: Confirm
  dismiss: No thanks
  items: Items
  needs_review: Our staff will review this after you confirm.
  note: From staff
  asked: Asked for
  proposed_by: Offered by
  number: Number
  order: Order
  reason: Reason
  send_back: Please send the goods back first. The refund goes once they arrive.
  await_goods: Approve this once the goods are back.
  share: "{percent}% refunded"
  sign_in: Sign in to confirm this.
  part:
    discount: Discount
    earlier: Refunded earlier
    fee: Return fee, {percent}%
    other: Shipping and other charges
    reduced: Reduced by staff
    shipping: Shipping
    tax: Tax
    unpaid: Not charged
  status:
    dismissed: Dismissed
    executing: In progress
    expired: Expired
    failed: Failed
    proposed: To confirm
    rejected: Rejected
    requested: Requested
    review: In review
    unknown: Being checked
  meaning:
    requested: Our staff have yet to carry this out.
    review: Our staff are reviewing this. You can keep chatting; the result will appear here.
    unknown: Our staff are finding out whether this went through.
  rule:
    address: Not yet shipped
    exchange: Another variant
    tool: Asked for in the chat
    no_reason: No longer wanted
    late_return: No longer wanted, after the return window
    not_paid: Not yet paid
    missing_item: Item missing
    not_received: Parcel never arrived
    not_shipped: Not yet shipped
    other: Another reason
    quality: Quality problem
    swap: Another variant, before shipping
    wrong_item: Wrong item
  cause:
    already_cancelled: The order has been cancelled meanwhile.
    already_refunded: Another claim on this order covers this.
    already_shipped: The order has shipped meanwhile.
    amount_changed: Its terms have changed meanwhile.
    exchange_pending: An exchange on this order is still open.
    in_transit: The order has shipped meanwhile.
    out_of_stock: It has gone out of stock meanwhile.
    free_item: Nothing was paid for this item.
    erased: The customer's details were erased.
    excluded: This product can no longer be returned without a fault.
    not_paid: Nothing has been paid for this order.
    order_not_found: The order can no longer be found.
    reason_needed: The order has shipped meanwhile. Please ask again.
    replaced: A newer proposal replaces this one.
    shop_refused: The shop's system refused it. Our staff will look into it.
    status_unknown: The order's status is no longer known.
    too_old: It was not confirmed in time. Please ask again.
    window_closed: The return window has closed meanwhile.

# Why staff must review it.
staff:
  rule:
    after_restore: The shop has refunded part of this order, and a restore may have lost which part. Check that it was not for these items
    as_offered: The card told the customer that staff would decide. The reason for that has since gone
    currency_changed: The order's currency has changed since an earlier refund, so check what is left to pay back
    lines_changed: The order's items have changed since an earlier refund. Check that it was not for these
    part_paid: Less than the order's total was paid, so check how much of it was for these items
    refunded_in_shop: The shop has refunded part of this order without saying what for. Check that it was not for these items
    sums_differ: The order's items, discounts, tax and shipping do not add up to its total, so check the amount
    unclear_line: This item stands in the order more than once, at different discounts. Check which is meant
    unsettled: The order's refunded figure did not agree with the refunds made here, so check the amount
    customer_limit: Over the customer's limit for the day
    daily_limit: Over the shop's limit for the day
    late_claim: A late quality claim
    late_return: A return after the window
    late_exchange: An exchange after the return window
    tool: An MCP tool that changes something
    no_delivery_date: The order has no delivery date, so check from its other dates that this is in time
    no_limit_set: No limit is set for this currency
    missing_item: An item was missing from the parcel
    not_received: The parcel never arrived
    order_limit: Over the limit for one order
    other: A reason that the policy does not cover
    after_exchange: The order has had an exchange, so check what was paid and is owed
    return_first: The goods must come back first
    unverified: "Unverified: a guest who showed only the order's number and contact"
    part_of_unshipped: Part of an order that has not shipped

# Why staff cannot offer it.
error:
  declined:
    excluded: That product cannot be returned without a fault. To make an exception, choose “Another reason”.
    already_cancelled: That order is cancelled.
    already_refunded: An earlier refund, return, replacement, credit or cancellation covers some of that already.
    already_shipped: That order has shipped.
    free_item: Nothing was paid for that item.
    exchange_pending: An exchange on that order is still open. Finish or reject it first.
    not_paid: Nothing was paid for that order.
    order_not_found: That is not this customer's order.
    reason_needed: Choose a reason.
    status_unknown: The import gave no status for that order. Make the change in your shop.
    window_closed: The return window has closed. To make an exception, choose “Another reason”.
