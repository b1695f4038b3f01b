settings:
  policy:
    groups:
      presets: Start from a preset
      shop: Your shop
      products: Final sale and other windows
      extended: A longer window for some dates
      money: Shipping and payment
      faults: Faults and late parcels
      remedies: Remedies besides a refund or an exchange
      sending_back: Sending goods back
    presets:
      china: "China: 7 days"
      eu: "EU: 14-day withdrawal"
      uk: "UK: 14 days to cancel"
      us: "US: 30 days"
    country_link: "Phone numbers with no country code are read as those of {region}. Change that under:"
    presets_hint: A preset is a starting point, not legal advice.
    preset_filled: Nothing is saved yet. Look the form over, then press Save.
    about:
      china: The goods are refunded in full within 7 days, once they are back. Shipping comes back only with a fault.
      eu: The goods and their delivery are refunded in full within 14 days, once they are back, and no reason is asked. If you also offer express delivery, enter the price of standard delivery.
      uk: The goods and their delivery are refunded in full if the customer cancels within 14 days, once they are back, and no reason is asked. If you also offer express delivery, enter the price of standard delivery.
      us: The goods are refunded in full within 30 days, once they are back. Shipping comes back only with a fault.
    adjustment_percent: Percent back when the goods are kept
    credit_bonus: Percent added to a store credit
    currency_limits: "Limits in other currencies, one per line: the currency, per order, per day"
    extended_days: Days to return them
    extended_from: Orders placed from
    extended_to: Up to and including
    extended_until: Or the last day to return them
    final_sale: Final sale, by tag or SKU, one per line
    keep_below: Goods worth less than this need not come back
    late_days: Days without news before a parcel is late
    photo_required: Ask for a photo of a faulty or wrong item
    products_hint: A fault can always be claimed. Final sale comes first, then a SKU's window, then the shortest of its tags' windows.
    refund_shipping: Shipping comes back with the last items
    remedy:
      adjustment: Part of the price back, and the goods are kept
      credit: Store credit
      replacement: A replacement
    return_address: Return address
    return_deadline_days: Days to post a return (empty for no deadline)
    return_fee: Fixed fee for each such return
    return_windows: Other windows in days, by tag or SKU, one per line
    review_late_returns: After the window, let staff decide instead of declining
    shipping:
      always: Always
      fault: Only with a fault
      never: Never
    shipping_hint: Shipping always comes back for an order that never shipped. A lost parcel counts as a fault.
    standard_shipping: Without a fault, at most this much (the price of standard delivery)
    withdrawal: "Right of withdrawal: ask no reason, count the days from the last parcel, and offer the withdrawal form"
    withdrawal_link: "Once this is saved, put this link on your site as “Withdraw from contract here”:"
    short_of_the_law: The EU's right of withdrawal is at least 14 days to withdraw and 14 more to post the goods, with a refund in full, including standard delivery. These settings give less.
    disagreeing: "These help articles give another return window, so please update them: {titles}."

error:
  setting:
    bad_window: "“{rule}” is not a tag or SKU with its days. Write it like this: shoes: 60"
    bad_limits: "“{rule}” is not a currency with its limits. Write it like this, with no commas in the amounts: EUR 80 1000"
    listed_twice: “{name}” is listed twice.
    own_currency: "{currency} is the shop's own currency, so leave it out of the limits in other currencies."
    decimals: The amount {amount} has more decimals than {currency} allows.
    extended_in_part: A longer window needs the first and the last day of its orders, and either its days or its last day.
    extended_order: "The longer window's dates must come in this order: first order, last order, last day to return."
