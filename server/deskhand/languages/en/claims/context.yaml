# The words around a figure that is in no record, for the claim check. Model-written. numerals.yaml explains the
# notation.

# Anywhere in the sentence, these show which arithmetic is meant.
arithmetic:
  difference: |-
    \b(?:differen\w+ | more | less | cheaper | dearer | extra | minus | sav(?:e|es|ing) | left | leav\w+ | remain\w* | rest
    | without | excluding | after | deduct\w* | owe | balance | fee)\b | \d ?- ?\D?\d
  # Around a {period} that has passed. `delivery` counts it from that day, unless another event is named.
  ago: |-
    {period} (?:ago | since | late | overdue | past | old | after | behind | outside | have passed | has passed)\b
    | \b(?:been | for | late by | overdue by) (?:\w+ )?{period}
  delivery: deliver | arriv | receiv
  not_delivery: plac | ordered | bought | shipped | scan | update | expect | due
  # A day to come.
  ahead: arriv | deliver | reach | expect | \b(?:due | eta | away | there | with you | from (?:now|today) | (?:get|have) it)\b
  # The time allowed for a return.
  window: |-
    \breturn | \b(?:window | deadline | last day | left | leaves | remain\w* | expire\w* | you (?:still )?have | send .{0,20}back
    | change your mind)\b
  # In a record's period: it is no such window.
  working_days: working | business

# The customer's own figure may stand in a clause with one of these two,
quoted:
  theirs: |-
    \A\W*(?:(?:I|we) (?:\w+ ){1,2}(?:that )? | (?:although|though|while|but|and|sorry)[ ])?
      you(?:'ve|'re|'d|[ ](?:have|had|are|were|would))? (?:mention|sa(?:y|id)|ask|request|quot|want|hop|expect|told|wrote
      | state|refer|claim|describ|report|like|need|believe|thought|saw)
    | \A\W*(?:regarding | about | as for | your (?:request|figure|message|claim) (?:for|of|was|is for|mention|say))\b
    | \byou (?:mention|sa(?:y|id|w)|see|mean|quot|told|paid|pay|charged).{0,80}\?
  refusal: |-
    (?:n't | \bnot | cannot | \bunable | \bno way)(?: \w+){0,4}? (?:refund|offer|give|pay|issue|send|approve|grant|extend|allow
      |accept|honou?r|match|promise|guarantee|confirm|find|see|show|verify|do|provide|apply|credit|cover|agree|authori[sz]e|have)\b
    | (?:n't | \bnot) (?:\w+ ){0,2}?(?:possible|available|allowed|something|correct|right|part|what|our|an option|in (?:our|the|my))\b
    | \A\W*not\b | \b(?:rather than | instead of | no (?:record|sign|charge|payment|such))\b
    | \b(?:is|'s) (?:more than|above|over|beyond|outside|higher than|longer than) (?:what|the|our|you|I)\b | \bexceeds\b
  # unless that clause or a later one makes a limit of it, or takes the refusal back,
  limit: |-
    (?:n't|\bnot|cannot)\b[^,]{0,40}\b(?:(?:more|less|longer|later) than | over | above | beyond | until | before | yet | why | problem
      | reason | right now | at once | today | unless | wait)\b
    | \b(?:will|can)(?: do (?:it|that|so))?\W*$
  # or a clause that refuses nothing grants it.
  grant: |-
    \b(?:sure | yes | of course | certainly | no problem | fine | ok(?:ay)? | agreed? | approved | granted | deal | owed | on (?:its|the) way | right | correct | true
      | applies | valid | honou?r\w* | yours | done | as you | here(?:'s|[ ]is))\b
    | (?:\bwill|'ll|\bcan|\bcould|going to) (?!(?:\w+ )?(?:check|look|see|ask|leave|pass|help|only|understand|need))
      (?!.{0,40}\d(?!.{0,30}\byou (?:mention|ask|sa|want|request)))
    | \byou (?:(?:do|still) )?(?:have|get)\b(?! (?:mention|ask|sa|request))
