agents:
  logistics: {label: Logistics, working: Tracking your parcel}
  order: {label: Orders, working: Checking your order}
  refund: {label: Refunds, working: Checking your refund}
  support: {label: Support, working: Looking through the help articles}
  triage: {label: Triage, working: Reading your message}
