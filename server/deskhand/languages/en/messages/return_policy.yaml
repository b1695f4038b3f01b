# The return policy as customers read it, where the shop has no article on it.
return_policy:
  title: Return policy
  window: You can return an item within **{days} days** of delivery without giving a reason, for {percent}% of what you paid.
  same_day: A return without a reason is possible only on the day of delivery, for {percent}% of what you paid.
  excluded: "These products can only be returned if they have a fault: {products}."
  faults: For a faulty, damaged or wrong item, the refund is the full price. More than {days} days after delivery, our staff decide.
  unshipped: An order can be cancelled at no cost until it ships.
  goods_first: The goods have to come back to us before the money goes.
  arrival: A refund takes up to {days} working days to arrive.
  separator: ", "
