# Why a conversation went to a person at once, for staff.
topic:
  asked_before: The customer says that they have asked before
  danger: Danger or injury
  dispute: A chargeback or payment dispute
  legal: A legal threat, or a complaint to a regulator

settings:
  topics:
    label: Topics that go straight to a person, as words or phrases, one per line
    hint: Chargebacks, legal threats, danger or injury, and customers who have asked before always do.
