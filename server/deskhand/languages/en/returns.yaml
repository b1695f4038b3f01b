# Patterns for questions about the return policy, and for the articles that state it. Model-written.
#   returning, refunding  the two topics
#   terms                 asks for the rules
#   general               may go with those without narrowing the topic
#   joining               between the topics of one title
#   days                  a period
returning:
  - \breturn(?:s|ed|ing|able)?\b
  - '\b(?:send|sending|sent|give|giving|take|taking|bring|bringing|post|posting|ship|shipping)(?: \w{1,12}){0,2} back\b'
refunding: \b(?:refund(?:s|ed|able)?|money[ -]back)\b
terms:
  - \b(?:polic(?:y|ies)|rules?|terms|conditions|window|period|deadline|(?:time )?limit|time ?frame)\b
  - \bhow (?:long|many days|much time)\b
general:
  - \b(?:exchanges?|cancellations?|items?|things?|goods|products?|orders?|purchases?|stuff|shop|store)\b
  - \b(?:works?|accept|allow(?:ed)?|offer|make|making|explain|exactly|again|thanks|hey|whats|easy|faqs?)\b
joining: \band\b|[&,/]
days: \b\w{1,9}[ -](?:calendar )?days?\b(?<!working days)(?<!business days)
