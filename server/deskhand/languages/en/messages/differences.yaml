differences:
  title: To settle
  apart: It is not in the {change}. That was for something else.
  count: "Orders to settle: {count}. Their refunded figure does not agree with the refunds made here. See To settle in the staff desk."
  fell: An earlier export showed {before} as refunded, and the latest shows {after}. If the latest file is an old one, import a new export and this goes away.
  gap: "The refunds made here that no export has shown yet come to {ours}, a difference of {gap}. Look at the order in your shop, and answer for each:"
  included: It is paid. The {change} includes it.
  included_in_part: The {change} was part of it, and {rest} is left to pay.
  lower_is_right: "{after} is right"
  more: "{count} more will appear as you settle these."
  none: Nothing to settle. The imported orders agree with the refunds made here.
  order: Order {order}, paid {paid}
  rose: The export's refunded figure rose by {change}, from {before} to {after}.
  settle: Settle
  before_paying:
    counted: The latest export already shows this as refunded. Do not pay it again, just tick it off.
    in_part: The latest export shows {counted} of this as refunded. Only {rest} is still to pay.
    in_shop: The shop showed {counted} as refunded on this order. Check that it was not for these items.
    restored: Deskhand was restored from a backup. Check in your shop that this has not been done already.
    unsettled: This order's refunded figure has changed by another amount. Settle that before you pay.

restore:
  title: Restored from a backup
  advice: |-
    The backup is of {when}. Deskhand knows nothing of what was done after that.
    With a live shop, it looks there before it pays, and staff decide where it cannot tell.
    With imported orders, check these yourself:
    1. Import a new export, so that refunds made since then are counted.
    2. Look up each open task in your shop before you carry it out. It may be done already.
    3. Before you pay a new refund on an older order, see that the item was not refunded since then.
    Requests, and erasures of customers, made since then must be made again.
  checked: I have checked these
  open: "Open in the backup:"

done:
  settled: Settled.

audit:
  restore_checked: Checked the shop after a restore
  settled: Settled a refunded figure

error:
  answer_each: Answer for each refund whether the rise includes it.
  figures_changed: This order has changed since you opened the page. Reload it and look again.
  other_currency: The order is now in {currency}. Reject this, then start a new one.
  settle_first: The refunded figure of order {order} does not agree with the refunds made here. Settle that first, under To settle.
