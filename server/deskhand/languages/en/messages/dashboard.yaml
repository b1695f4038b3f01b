audit:
  figures_exported: Exported figures

error:
  bad_range: The first day must not be after the last, nor more than {days} days before it.

dashboard:
  title: Dashboard
  sections: Sections
  section: {dashboard: Dashboard, prompts: Prompts, reports: Reports}
  sample: Sample history. The demo made these conversations up; your own are added to them.
  since: From
  until: To
  show: Show
  last_days: "{days} days"
  today: Today
  export: Export (CSV)
  export_conversations: Export these (CSV)
  nothing: None in these days.
  by_day: Conversations by the day they began
  most: "Most in a day: {count}"
  conversations: Conversations
  escalated: Passed to a person
  first_reply: First reply, mean
  staff_reply: Wait for a person, mean
  tokens: Tokens
  tokens_input: Tokens sent
  tokens_output: Tokens received
  tool_calls: Calls by tool
  model_calls: LLM calls
  unpriced: LLM calls of unknown cost
  cost: Cost {cost}
  cost_name: Cost
  unknown: unknown
  at_least: at least {cost}
  no_llm: No LLM was used
  no_price: Some LLM calls have no cost, because DESKHAND_PRICES has no price for their model or it reported no tokens.
  behind: Conversations are still being counted, so these figures are incomplete. Reload the page in a minute.
  counts_conversations: Below, each number in bold counts conversations, and opens their list.
  part: "{whole}: {part}"
  times: "({count:,} times)"
  in_calls: "({count:,} of {total:,} calls)"
  rated: {"0": "No", "1": "Yes"}
  measure: {times: "{figure} (times)", amount: "{figure} (amount)", replies: "{figure} (replies)", seconds: "{figure} (seconds in all)"}
  list:
    unknown: The dashboard has no such figure.
    began: "Conversations: {count:,}, begun {days}."
    happened: "Conversations: {count:,}, in which it happened {days}."
    on_day: on {day}
    on_days: from {first} to {last}
    times: "It happened {count:,} times in all."
    erased: "Erased since, and so not listed: {count:,}"
    any_erased: Any that have been erased since are not listed.
  failing: "Notifications are not reaching “{name}”."
  see_deliveries: See the deliveries
  of: "{count} of {total}"
  refunds: Refunds by reason
  columns: Day, Figure, Value
  conversation_columns: Conversation, Last active, Customer, Latest message, Solved
  ending: {title: Ratings and endings, solved: Rated solved, unsolved: Rated not solved, staff: "With staff, unrated", quiet: "No rating, no staff reply"}
  topic:
    {title: Topics, address: Address changes, cancel: Cancellations, exchange: Exchanges, invoice: Invoices, off_topic: Off topic,
     trace: Trace requests,
     order_change: Order changes, orders: Orders, other: Other requests, price_protection: Price protection,
     questions: Products and policies, refund: Refunds, refund_progress: Refund progress, tracking: Tracking}
  handoff: {title: Handoffs}
  escalation: {title: Escalations by reason, agent: An agent passed it on, button: The customer pressed the button, failure: A turn failed, loop: The agents went in circles, no_progress: Two turns got nowhere, topic: A topic for a person}
  guardrail: {title: Guardrail hits, claims: Replies held back, input: Messages blocked}
  tool_failures: {title: Failures by tool}
  turns: {title: Turns, answered: Answered, blocked: Blocked, declined: Off topic, escalated: To a person, failed: Failed}
  fallback: {title: The built-in model took over, budget: The budget was spent, busy: Too many were waiting, failed: The LLM failed, resting: The LLM was resting}

alert:
  firing: "Alert: {title}"
  cleared: "Cleared: {title}"
  over: It is back to normal.
  long_run: {title: A run is taking too long, text: "A turn, a report or a confirmed action has been running for {value:.0f} minutes."}
  tool_failures: {title: Tools are failing, text: "{value:.0%} of tool calls failed in the last hour."}
  tokens: {title: Tokens are over budget, text: "Turns took {value:,.0f} tokens each in the last hour."}
  completion: {title: Turns are failing, text: "{value:.0%} of turns were completed in the last hour."}
  intervention: {title: Many customers need a person, text: "{value:.0%} of conversations went to a person in the last hour."}
  review_overdue: {title: A review is overdue, text: "The oldest review has waited {value:.0f} hours."}
  fallback: {title: The built-in model is answering, text: "It took over {value:.0%} of turns from the LLM in the last ten minutes."}
  to_approve: "To approve: {number}"

opinion:
  title: Second opinion on {number}
  advice: Written by an LLM, as advice only.
  for_customer: For the customer
  for_shop: For the shop
