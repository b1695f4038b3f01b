# What a reply says of a card, for the claim check. Model-written. numerals.yaml explains the notation.
# {item} is the name of an item on an open card. Each pattern is searched for in one clause.

pieces:
  request: (?:refund | return | cancell?ation | exchange | (?:address )?change | request | proposal | offer | action)
  this: |-
    (?:\A\W*(?:(?:unfortunately|sorry|so|but|I'm afraid|sadly)(?: that)? )?(?:this|that|it)(?: one)?
    | \b(?:this|that|your|the) (?:order(?: \S*\d\S*)?|item|purchase|{request}) | \border \S*\d\S* | {item})
  it: |-
    (?:you | it | this | that | (?:this|that|your|the) (?:order(?: \S*\d\S*)?|item|purchase|{item}) | order \S*\d\S*)
  cannot: (?:can't | cannot | can not | won't | will not | (?:unable|not able) to | can no longer)
  end: (?=\W*$ | [ ](?:for you|at all|now|here|in this case|any ?more|at this|unfortunately|as|under)\b)
  approval: (?:approval | review | sign-?off | authori[sz]ation)

# Asks the customer to confirm an action, or points to a card that does.
confirm: |-
  (?<!I )(?<!I can )(?<!I can't )(?<!I cannot )(?<!I'll )(?<!me )(?<!we )(?<!they )(?<!staff )(?<!will )
    (?<!able to )(?<!I need to )(?<!for )\bconfirm(?:ing)?(?: (?:it|this|that|these|them|now|below|above|here))?
    (?:\W*$ | [ ](?:and|so|to (?:proceed|continue|go)|on (?:the|its)|by|with|using|before|you(?:'ll|[ ]will|[ ]get)|we|I)\b(?! (?:have|am|are))
      | [ ](?:(?:the|this|that|your|a) )?(?:\S+ )?{request}\b(?! (?:number|reason|id|reference|has|was|is|arrived|address|policy))
      | [ ](?:(?:if|whether|that) )?you(?:'d|[ ]would)? (?:still )?(?:like|want|wish|agree) (?:(?:me|us) )?to
        [ ](?:proceed|go ahead|continue|cancel|be refunded)
      | [ ](?:that )?you(?:'d|[ ]would)? (?:like|want|accept) (?:an?|the|this) {request})
  | \b(?:press|click|tap|hit|select|use)\w* (?:on )?(?:the )?\W?confirm\b | \bconfirm(?:ation)?\W? (?:button|card)
  | \b(?:approve|accept) .{0,30}on the card | \bbutton (?:(?:below|above) )?to (?:confirm|finali[sz]e|proceed|approve|go ahead)
  | \b(?:awaiting|await|waiting for|waits for|pending|needs?|have) your (?:confirmation|approval|go-ahead)
  | \bis (?:this|that|it) confirmed\?
# In the same clause: it explains how cards work, or a detail follows.
not_confirm: |-
  \b(?:an?|any|each) card\b | \A\W*(?:just )?to confirm\W*$ | \bconfirm:

# It goes through with no one's approval.
at_once: |-
  (?:refund | \bpaid | money | process | issued | approved | cancel | go(?:es)? through | \bback\b | carried out)\w*.{0,50}
    \b(?:right away | straight away | immediately | instantly | at once | automatically | on the spot)\b
  | \b(?:immediately | instantly | automatically) (?:be )?(?:refund|paid|process|issue|approv|cancel|get|receive)
  | \b(?:instant | immediate | automatic) {request} | \bis (?:instant|immediate|automatic|pre-?approved)\b
no_approval: |-
  \b(?:no | without | (?:n't|not) (?:need|require)) (?:\w+ ){0,3}?(?:{approval}|to (?:approve|review))
  | \b{approval} (?:is not|isn't|won't be) (?:needed|required|necessary)
  | (?:n't|\bnot) (?:need|have) to (?:be (?:approved|reviewed|checked)|approve|review|wait for) | \b(?:nobody|no one) (?:needs|has) to
# In a clause with `at_once`, it says the opposite or speaks of what follows the approval.
not_at_once: n't | \bnot\b | \bcannot | \bcan (?:offer|confirm|prepare) | \b(?:staff|team|review\w*) | \b(?:once|after|if|when)\b.{0,30}approv
# Staff must approve it.
approval: |-
  {this} (?:(?:will|still|also) ){0,2}(?:needs?|requires?|has to|have to|must) (?:\S+ ){0,3}?(?:{approval}|approved|reviewed)
  | \b(?:staff|team|colleague|manager) (?:will )?(?:must|needs? to|ha(?:ve|s) to) (?:approve|review)
    [ ](?:{it}|(?:this|that|your|the) {request})(?: (?:first|before\b.{0,40}))?{end}

# The act cannot be done.
impossible:
  refund: |-
    {this}(?: {cannot} be (?:refunded|returned) | (?:[ ]is not|[ ]isn't|'s not|[ ]is no longer) (?:refundable|returnable
      | eligible(?: for (?:an? )?(?:refund|return))?) | [ ]is (?:non-?refundable|ineligible)
      | [ ](?:doesn't|does not) qualify(?: for (?:an? )?(?:refund|return))?){end}
    | {cannot} (?:refund(?: {it})? | (?:offer|give|issue|process)(?: you)? an? refund(?: (?:for|on) {it})?){end}
    | \b(?:an?|the) refund (?:is not|isn't) (?:possible|available){end} | \bno refund (?:is|can be) \w+{end}
    | \byou(?:'re not|[ ]are not|[ ]aren't) (?:eligible for|entitled to) a refund{end}
  cancel: '{this} {cannot} be cancell?ed{end} | {cannot} cancel {it}{end} | \btoo late to cancel'
  address: \baddress {cannot} be (?:changed|updated){end} | {cannot} (?:change|update) (?:the|your) (?:\w+ )?address{end}
  exchange: '{this} {cannot} be exchanged{end} | {cannot} exchange {it}{end}'
