audit:
  report_approve: Approved a report
  report_begun: Asked for a report
  report_discard: Discarded a report
  report_set_up: Changed a report's schedule or recipients
  report_without_text: Sent a report without its text

error:
  bad_period: A report covers up to {days} days in order, none of them after today. A monthly review needs a whole month.
  no_question: Type a question.
  report_decided: This report is not waiting for a decision. Reload the page.
  too_many_reports: "{count} reports are being worked on. Wait for one to finish."
  unknown_report: There is no such report. Only the latest are kept.

reports:
  title: Reports
  kind: {daily: Daily report, weekly: Weekly report, monthly: Monthly review, question: Reports on a question}
  ask: Ask a question
  example: Why did refunds rise?
  first: From
  last: To
  research: Research it
  no_llm: No LLM is set, so a question gets tables and charts, and no written answer.
  send: Send it to its recipients
  recent: Recent reports
  empty: None yet.
  when: {daily: "Every day at {at}", weekly: "Every {weekday} at {at}", monthly: "On day {day} of each month at {at}"}
  "off": Not scheduled
  nobody: No recipients
  for: {daily: Day, weekly: Week ending, monthly: Any day of the month}
  run_now: Run now
  set_up: Settings
  scheduled: Run on a schedule
  weekday: Day
  day_of_month: Day of the month
  at: Time ({zone})
  recipients: Recipients
  add_destination: Add a destination
  by_itself: Goes by itself, with no approval of the LLM's text
  by_schedule: Scheduled
  status: {running: Running, waiting: Waiting for approval, sending: Sending, done: Done, discarded: Discarded, failed: Failed}
  working: Working on it. You can leave this page.
  failed: This run failed ({error}). The server's log says more.
  faults: This text did not pass review. Sentences with a figure that is in no source have been taken out.
  decide: An LLM wrote the text below. Nothing is sent until you decide.
  approve: Approve
  approve_and_send: Approve and send
  without_text: Send figures only
  discard: Discard
  decided: {approve: "Approved by {who}", without_text: "Sent without the text by {who}", discard: "Discarded by {who}"}
  by_llm: Written by an LLM
  sources: Sources
  highest: "Highest: {value}, {day}"
  steps: Steps
  spent: "Agent runs: {calls} · Tokens: {tokens:,}"
  tokens: "{tokens:,} tokens"
  cost: "cost {cost}"
  step: {working: Under way, stopped: Not finished, trouble: Finished with a gap, finished: Finished}
  work:
    orders: Orders, {subject}
    support: Support figures, {subject}
    plan: Plan, round {subject}
    research: "Research: {subject}"
    draft: Draft {subject}
    review: Review of draft {subject}

report:
  heading:
    daily: {period: This day, before: Day before, last_year: Last year}
    weekly: {period: This week, before: Week before, last_year: Last year}
    monthly: {period: This month, before: Month before, last_year: Last year}
    question: {period: These days, before: Days before, last_year: Last year}
  change: Change
  same: no change
  from_zero: up from zero
  missing_figure: missing
  no_region: No region
  other_regions: Other regions
  how_many: "{what}, number"
  how_much: "{what}, amount"
  counted: "{what}: {count:,}"
  table:
    totals: Orders placed, with their sales and their refunds so far
    orders: Orders by region
    sales: Sales by region
    refunds: Refunds by region
    support: Support
    stops: Where conversations stopped
    topics: Topics
    escalations: Escalations by reason
    desk_refunds: Refunds completed through Deskhand
    items: Refunds by item
  measure:
    orders: Orders
    cancelled: Cancelled orders
    refunded_orders: Orders with a refund
    sales: Sales
    refunds: Refunds
    conversations: Conversations
    ending|solved: Rated solved
    ending|unsolved: Rated not solved
    ending|quiet: No rating, no staff reply
    escalated: Passed to a person
    finished: Finished with no person
    first_reply: First reply, mean seconds
  chart: {sales_by_day: "Sales by day ({currency})", sales_by_region: "Sales by region ({currency})", conversations: Conversations by day}
  summary:
    orders: "Orders: {count}{change}."
    no_orders: There were no orders.
    orders_missing: The orders could not be read.
    sales: Sales {sales}, refunds {refunds}.
    support: "Conversations: {conversations}, with {solved} rated solved and {escalated} passed to a person."
    quiet: No conversations began.
  anomalies: Anomalies
  no_anomalies: None found in the figures that could be read.
  moved: "{what}: {now}, against {base} in the period before ({change})."
  odd_day: "{what} on {day}: {count:,}, against {usual:,} on a usual day."
  orders_in: Orders from {region}
  failures: The commonest failures
  no_failures: None.
  failure:
    tool: The tool {tool} failed
    model_failures: A call to the LLM failed
    turns|failed: A turn failed
    guardrail|claims: The claim check held a reply back
    escalation|loop: The agents went in circles
    escalation|no_progress: Two turns got nowhere
    ending|unsolved: A customer said it was not solved
  note:
    against: Set against {before}, and {last_year}.
    counts: >-
      Orders count on the day that they were placed, in the shop's time zone; those with no date are left out.
      Sales are what was paid for them, before refunds. Refunds are what has been paid back on those same orders so far,
      so earlier periods have had longer to gather them. Cancelled orders are in neither.
      Refunds completed through Deskhand count on the day that they were completed.
    today: Today is not over, so its figures are partial.
    no_llm: No LLM is set, so the question has no written answer.
    no_text: The LLM gave no text that could be used, so this report has figures only.
  source:
    tables: This report's tables
    orders: Orders, {period}
    support: Support figures, {period}
    conversations: Conversations, {period}
    matching: Conversations with “{words}”, {period}
    articles: Articles on “{words}”
  cause:
    failed: "Missing: {source}. It could not be read, in two tries."
    slow: "Missing: {source}. It took too long, in two tries."
    not_offered: "Missing: {source}. The shop's backend does not list orders by date."
    too_many: "Missing: {source}. A day has more orders than can be read."
    too_old: "Missing: {source}. Shopify shows only recent orders to an app without read_all_orders."
  nothing_found: Nothing was found.
  only_latest: These figures are for the latest {count} only.
  by_llm: (Written by an LLM. Its figures were checked against the sources.)
  llm: {budget: The LLM's budget is spent., no_answer: The LLM did not answer., unreadable: "The LLM's answer could not be read, in two tries."}
  fault:
    serious: Serious
    minor: Minor
    none: No faults.
    no_ground: “{words}” is in no source.
    no_verdict: The reviewer gave no verdict.
    too_long: It is longer than {length} characters.
  notice:
    failed: {title: "Failed: {title}", text: This report could not be made. An admin can see why under Reports and run it again.}
    waiting: {title: "To approve: {title}", text: An LLM wrote this report's text. It is sent once an admin approves it.}
