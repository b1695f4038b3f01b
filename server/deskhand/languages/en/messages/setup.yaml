done:
  order_found: Found it. You can ask about that order now.

guest:
  another: Another order
  code_sent: {email: We have sent a code to the order's email. Type it here., phone: We have sent a code to the order's phone. Type it here.}
  code_subject: Your code for {shop}
  code_submit: Verify
  code_text: "{code} is your code to change order {order} at {shop}. It is valid for {minutes} minutes. If you did not ask for it, ignore it and tell nobody."
  contact: Email or phone on the order
  find: Find my order
  for_staff: Gave the number and contact of order {order}
  order: Order number
  submit: Find it
  viewing: Order {order}

audit:
  brand_changed: Changed the brand or the widget
  policy_changed: Changed the policy

settings:
  setup:
    title: Get started
    doctor: "To test the store, the model and mail, run on the server:"
    done: Done
    optional: Optional
    to_do: To do
    step:
      articles: {title: Add help articles, hint: Write them or import your help page. The assistant answers from these and nothing else.}
      codes: {title: Send one-time codes, hint: "Set DESKHAND_SMTP_URL or DESKHAND_SMS_WEBHOOK. Until then, every change that a guest asks for goes to staff."}
      country: {title: Choose your shop's country, hint: "It suggests your currency, time zone and refund policy, and lets guests find their orders by phone number."}
      identity: {title: Recognise signed-in customers, hint: "Set DESKHAND_IDENTITY_SECRET, and have your site sign a token. Until then, customers give an order's number and contact."}
      model: {title: Connect an LLM, hint: "Set OPENAI_API_KEY. Until then, the small built-in model answers."}
      orders: {title: Import your orders, hint: "Upload an export from Shopify, WooCommerce, Taobao or any spreadsheet. Or connect your shop, under Connections."}
      policy: {title: Check the refund policy, hint: "The return window, where goods are sent back to, and what is refunded without you."}
      widget: {title: Put the chat on your site, hint: "Name your site, pick a colour, and paste one script tag."}
  policy:
    title: Refund policy
    arrival_days: Working days for a refund to arrive
    currency: Currency
    daily_limit: All automatic refunds in a day (empty is ten times that)
    excluded_products: Products that cannot be returned without a fault, by words in their names, one per line
    limits: Limits
    quality_days: Days for an automatic quality claim
    refund_limit: Automatic up to, per order and per customer per day
    refund_limit_hint: Staff approve anything above. With 0 they approve everything.
    refund_limit_empty: So they do while it is empty.
    return_days: Days to return with no reason
    return_first: Goods must come back before the money goes
    return_instructions: How to send goods back, shown to the customer
    return_percent: Percent refunded on such a return
    returns: Returns with no reason
    timezone: Time zone
    version: Policy version
  backtest:
    title: Backtest
    difference: "Money paid back would change by {amounts}, if staff approved every review."
    empty: There are no past decisions to try it on yet.
    more: And {count} more.
    now: Would be
    summary: "{changed} of the last {tried} decisions would change."
    then: Was
    way: {automatic: Automatic, declined: Declined, review: To staff}
  brand:
    title: Brand and widget
    colour: Colour (adjusted where text would be hard to read)
    greeting: Greeting in {language}
    origins: Sites that may show the widget, one per line, such as https://shop.example
    shop_name: Name
    snippet: "Paste this before </body> on each page of those sites:"
    widget: Widget
