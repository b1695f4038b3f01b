done:
  imported: Imported.

audit:
  article_deleted: Deleted an article
  article_saved: Saved an article
  articles_imported: Imported articles
  orders_imported: Imported orders
  products_imported: Imported products
  tasks_exported: Exported the open tasks

error:
  no_file: Choose a file first.
  rows_rejected: Nothing was imported, since some rows were rejected. Fix them, or tick “Import the other orders all the same”.
  stale_article: Someone else changed this article after you opened it. Open it again in a new tab to see their change.
  file:
    bad_article: "{file}, line {line}: an article needs a question or title of up to 500 characters, and an answer or body of up to 100,000."
    bad_row: "{file}, line {line}: {cause}"
    broken_row: "{file}, line {line}: a quotation mark is left open, or the row is far too long. Close the mark, or save the file as XLSX if the value really has several lines. The row starts: {value}"
    damaged_workbook: "{file} is damaged, or is not an XLSX workbook of up to 250 sheets. Export it again, or open it and save it as CSV in UTF-8."
    encoding: "{file} cannot be read safely: it is damaged, or its encoding is not UTF-8, UTF-16, GBK, Big5, Shift-JIS or Windows-1252. Save it as CSV in UTF-8, or as XLSX; a text file, as UTF-8."
    long_cell: "{file}, line {line}: a cell has over {characters:,} characters. Shorten it."
    no_column: "{file} has no column for: {columns}. Add it, or give a column that name."
    not_text: "{file}, line {line}: it has a NUL character, so the file is not text, or is UTF-16 with no byte order mark. Save it as UTF-8, or as XLSX."
    old_workbook: "{file} is an old XLS workbook, or has a password. Save it as XLSX with no password, or as CSV in UTF-8."
    several_sheets: "{file} has the same columns on several sheets: {sheets}. Save each that you want as a file of its own, or hide the others."
    too_many_characters: "{file} has over {characters:,} characters in its cells. Split it and import the parts."
    too_many_tags: "{file} has over {tags:,} HTML tags. Save only the article's own part of the page."
    too_wide: "{file}, line {line}: it has over {columns:,} columns. Delete those that are not needed."
    empty: "{file} holds nothing to import."
    no_id_column: "{file}: no column was recognised as the order number. Map one by hand (--map id=COLUMN)."
    no_total_column: "{file}: no column was recognised as the order's total. Map one by hand (--map total=COLUMN)."
    only_items: "{file} lists items, but no order totals or customers. Import it together with its orders file."
    too_large: "{file} is over {megabytes} MB. Split it and import the parts."
    too_large_unpacked: "{file} unpacks to {megabytes} MB, which is too much for a workbook of its size. Split it, or save it as CSV."
    too_many_rows: "{file} has over {rows:,} rows. Split it and import the parts."
  row:
    bad_amount: "“{value}” is not an amount. Write it like 1299.50."
    bad_currency: "“{value}” is not a currency code such as CNY or USD."
    bad_date: "“{value}” is not a whole date. Write it like 2026-12-23 09:30."
    bad_order: "{cause}"
    bad_quantity: "“{value}” is not a whole quantity. Write it like 2."
    currency_changed: "Order {value} is in {new} here, but {number} is open on it in {old}. Finish or reject that first; one that the customer has not confirmed ends within a day."
    empty_cell: "The column “{column}” is empty. Fill it in, or delete the row."
    long_value: "The column “{column}” has over {characters} characters. Shorten it."
    lost_digits: "A spreadsheet has rounded the column “{column}” to {value}, and digits are lost. Export the file again and import it without saving over it, or format that column as text."
    no_id: It has no order number. Fill that in, or delete the row.
    not_json: "It is not JSON ({cause}). Write one whole object per line, or one array of them."
    refund_alone: "It is a refund of order {value}, which is not in the file. Export from that order's date on, or delete the row."
    variant_twice: "“{value}” has the SKU, or the product and variant, of line {line}, with other values. Keep one of the two."
    no_order: Order {value} is not in the orders file.
    not_the_sum: "“{value}” looks like a row of totals, but does not hold the sum of the rows above. Delete the row, or fill in its status or customer if it is an order."
    no_total: It has no total. Fill that in.
    too_many_cells: It has more cells than the header. A separator inside a value may lack its quotation marks.
    too_precise: "“{value}” has more decimals than {currency} allows."
    two_currencies: "Its order has amounts in more than one currency: {value}."
    unclear_currency: "Several currencies are written “{value}”. Say which this is (--currency CODE)."
    two_totals: "Its order has two totals, {other} and {value}. If that column is each item's, map it as the item's total (--map item_total=COLUMN)."
    unclear_amount: "In “{value}” the mark could be for decimals or thousands. Say which mark is for decimals (--decimals point or comma)."
    unclear_date: "In “{value}” either number could be the day. Say which comes first (--dates day-first or month-first)."

importing:
  title: Import orders
  check: Check
  columns: "Columns of {file}"
  columns_hint: A change here is remembered for files with the same columns.
  currency: Currency, such as USD
  dates: {title: Dates such as 01/02/2026, day-first: Day first, month-first: Month first}
  decimals: {title: Amounts such as 1.234, comma: The comma marks decimals, point: The point marks decimals}
  export_tasks: Export these tasks (CSV)
  files: CSV or XLSX files. For Taobao and Tmall, choose the orders and the items together.
  from_file: As the file shows
  unused: "A live shop is connected ({shop}), so customers see its orders. Imported orders are not used until you disconnect it."
  held: "Orders held now: {count}. Importing again updates them, and keeps the refunds made here."
  import: Import
  line: "{file}, line {line}:"
  none: (none)
  rejected: "Rejected: {count}"
  skip_rejected: Import the other orders all the same
  summary: "Understood {orders} orders with {items} items, {totals} in all."
  task_columns: Number, Order, Action, Reason, Items, New address, Customer, Amount, Currency, Confirmed, Check first, Recipient, Phone
  progress: {reading: "Reading… {done}", sending: Working…, storing: "Storing… {done}"}
  gap:
    contact: "Orders with no email, phone or customer id: {count}. No customer can ask about them."
    delivered_at: "Sent orders with no delivery date: {count}. Staff decide on their refunds."
    items: "Orders that list no items: {count}. They can only be refunded whole, and not be found by a product's name."
    net_total: "Orders with only their net sales as the total: {count}. Refunds on them leave out tax and shipping."
    parcel_items: "Orders with shipments whose items do not fit the order: {count}. The assistant cannot say what is in each parcel. For example, {causes}."
    placed_at: "Orders with no order date: {count}. The assistant cannot say when they were placed."
    status: "Orders with no status that could be understood: {count}. The assistant cannot say how they stand, and offers a person for a cancellation, exchange or new address."
    sums: "Orders whose items, discounts, tax and shipping do not add up to their total: {count}. Staff decide on their refunds."
    totals_rows: "Rows that sum up the others, and were left out: {count}."
    tracking: "Sent orders with no tracking number: {count}. The assistant cannot say where they are."
  field:
    {address: Address, address_2: Second line of the address, country: Country,
     cancelled_at: Cancelled on, carrier: Carrier, changed_address: Changed address, city: City, currency: Currency,
     customer_id: Customer id, customer_name: Customer's name, delivered_at: Delivered on, email: Email, first_name: First name,
     id: Order number, item_name: Item, item_price: Item's unit price, item_quantity: Item's quantity, item_total: Item's total,
     last_name: Last name, outstanding: Still owed, paid: Paid, paid_at: Paid on, payment_method: Payment method,
     payment_status: Payment status, phone: Phone, billing_phone: Billing phone, shipping_phone: Shipping phone,
     placed_at: Ordered on, postcode: Postcode, refunded: Refunded, region: Region,
     shipping_status: Shipping status, status: Status, sub_id: Sub-order number, total: Order total, tracking_number: Tracking number,
     discount: Discount, duties: Duties, fee_tax: Tax on fees, fees: Fees, item_discount: Item's discount, item_id: Item's line id,
     item_sku: Item's SKU, item_tax: Item's tax, item_taxable: Item is taxed, refund_list: List of refunds, shipping: Shipping,
     eta: Expected on, item_needs_shipping: Item needs shipping, item_shipped: Item's units sent, item_status: Item's shipping status,
     item_tags: Item's tags, shipped_at: Sent on, tracking_url: Tracking link,
     shipping_tax: Tax on shipping, subtotal: Subtotal, tax: Tax, tax_rate: Tax rate, units: Units in the order, kinds: Different items in the order}

articles:
  title: Articles
  body: Text, in Markdown. Headings divide it into sections that are searched one by one.
  delete_sure: Delete this article?
  dismiss: Dismiss
  edit: Edit article
  empty: No articles yet. Write one, or import your help page.
  fits: Would be offered
  name: Title, best as the question that it answers
  new: New article
  no_hits: Nothing matches.
  not_close: Not close enough
  try: Try a customer's question
  unanswered: Questions that found no article
  write: Write the answer
