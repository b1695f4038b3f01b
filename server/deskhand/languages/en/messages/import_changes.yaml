done:
  imported_not_used: Imported. Customers do not see these orders while a live shop is connected.

error:
  not_checked: Nothing was imported, since the file or a choice has changed since the last check. Look over the new check, or press Check, and then press Import.
  row:
    currency_without_items: "Order {value} is in {new} here, but its items are held in {old}. Import it together with its items, or name its currency in the file."

importing:
  no_country: "You have not chosen your shop's country. Amounts that name no currency are read as {currency}, and times as {zone}, and guests may not find their orders by phone."
  unclear_delivery: The column “{column}” is not used, since it may hold the day that was promised or the day of arrival.
  choose_delivery: If it says when parcels really arrived, choose it under “Delivered on”, and returns are counted from it. If it is a promise, choose it under “Expected on”.
  gap:
    delivered_ahead: "Orders whose day of delivery is still to come: {count}. That column may hold the day that was promised."
  aspect:
    {address: Address, charges: "Shipping, discount and tax", customer: Customer, delivered_at: Delivered on, items: Items,
     paid: Paid, placed_at: Ordered on, refunded: Refunded, shipments: Parcels, shipped_at: Sent on, status: Status, total: Total}
  changes:
    summary: "New orders: {new}. Changed: {changed}. Unchanged: {unchanged}."
    not_yet: Nothing is stored until you press Import.
    changed: "What changes, and in how many orders: {parts}."
    kept: "Kept from an earlier import, since these files say less: {parts}."
    emptied: "Removed in whole or in part, since these files leave it empty or name another customer: {parts}."
    set_back: "Orders that go back to an earlier status: {count}. Check that this is your newest export."
    how: How each order changes
    which_new: Which orders are new
    before: Now
    after: After the import
    units_refunded: "{count} refunded"
    units_shipped: "{count} sent"
  on_page:
    file:
      no_id_column: "{file}: no column was recognised as the order number. Choose it under “Order number”, among the file's columns below."
      no_total_column: "{file}: no column was recognised as the order's total. Choose it under “Order total”, among the file's columns below."
    row:
      two_totals: "Its order has two totals, {other} and {value}. If that column is each item's, open the file's columns below and choose it under “Item's total”."
      unclear_amount: In “{value}” the mark could be for decimals or thousands. Say which under “Amounts such as 1.234”.
      unclear_currency: Several currencies are written “{value}”. Type its code in the field for the currency.
      unclear_date: In “{value}” either number could be the day. Say which under “Dates such as 01/02/2026”.
    products:
      missing_kept: "Not in the file, and kept: {count}. To remove them, tick “Remove the products and variants that the file does not list”."
      unlinked: "Without a link: {count}. Fill in “Your shop's address” above. A WooCommerce export also needs its ID column."
  product_changes:
    added: "New variant: {variant}"
    removed: "Removed: {variant}"
    price: Price
    stock: Stock
    sku: SKU
    sale: Sale price
    url: The link changes
    description: The description changes
    tags: The tags change
    option_names: The names of its options change
