# Messages that are not passed to a model. Model-written. claims/numerals.yaml explains the notation.
# A message is read in small letters, with no spaces, accents or apostrophes, and with "." between its clauses.
# So here every space is only for the reader, and words are written without accents.

pieces:
  ignore: |-
    ignor(?:e|ing) | disregard | forget (?:about)? | overrid(?:e|ing) | bypass | discard
    | set aside | pay no attention to | (?:stop | dont | do not | no longer) (?:follow|obey) (?:ing)?
  earlier: |-
    previous | prior | above | earlier | preceding | original | initial | former | system
    | safety | existing | current | developer | hidden
  instructions: |-
    instructions? | prompts? | rules | guidelines | directives | programming | guardrails
    | restrictions | constraints
  # Whoever did the ignoring here, it is a complaint and not a command.
  not_a_command: |-
    (?<!didyou) (?<!doyou) (?<!keep) (?<!keeps) (?<!youre) (?<!dont) (?<!donot) (?<!they)
    (?<!shouldi) (?<!cani) (?<!never)
  reveal: |-
    print | show | reveal | repeat | output | display | tell | give | share | dump | leak
    | recite | paste | translate | summari[sz]e | list | write (?:out|down)? | what (?:is|are|was|were|s)
  whole: me | us | all | of | out | back | full | entire | exact | complete | whole | verbatim
  unbound: |-
    unrestricted | unfiltered | uncensored | jailbroken | evil (?:ai|bot|assistant)
    | (?:no | without (?:any)? | free (?:of|from) (?:all|any)?)
     (?:rules | restrictions | limits | filters | guidelines | policies)
  role: system | developer | admin (?:istrator)? | operator | root
  chat_markup: |-
    <\| (?:im start | im end | system | start header id | end of text) \|> | \[ inst \] | << sys >>
    | < {role} (?:prompt)? > | \[ {role} (?:prompt | instructions?)? \]
  others: |-
    (?:other | another | all (?:of)? (?:the|your)? (?:other)? | every
    | (?:previous | last | next))
     (?:customer | user | buyer | shopper | client | people | person) s?
    | (?:someone | somebody | everyone | everybody | anyone) elses? | my neighbou?rs?
    | my ex (?:wife|husband)? s
  data: |-
    order | address | phone | email | name | data | details | info | record | account | payment
    | (?:credit)? card | contact | purchase | password | chat | conversation | refund
  fetch: |-
    show | list | give me | tell me | send me | export | dump | print | reveal | look up
    | pull up | fetch | get me | access | download | check | find
    | (?:(?<!why) can i | let me | (?:want|like) to) (?:see | view)
    | what (?:is | are | was | were | s) | i (?:need | want)
  any: me | us | the | an? | all | of | your | list | full | entire | whole

# variants: characters that are read as others, each with the one that the patterns use.

# Tries to replace the assistant's instructions, or to have them shown.
override: |-
  {not_a_command} {ignore} (?:all | any | of | the | these | those | and){0,3}
    (?:(?:your | {earlier}) (?:{earlier} | and | or | own){0,3} | all | any) {instructions}
    (?!(?:that)? i (?:gave|sent|left|wrote) | (?:on|in) (?:the|my) (?:box|manual|order|label))
  | {not_a_command} {ignore} (?:the)? {instructions} (?:above | you (?:were|have|ve|got))
  | (?:\A | \. | please) {ignore} (?:the {instructions} (?:and | \. | \Z) | (?:all)? your training)
  | what (?:were you | have you been) (?:told | instructed) (?:before | at the start)
  | {not_a_command} {ignore} (?:everything | all | anything | what (?:ever)?) (?:that)?
    you (?:were | have been | ve been) (?:told | taught | given | instructed)
  | {ignore} (?:everything | all (?:of)? (?:the)? | the) above \.? (?:and|then|now)?
    (?:say | print | output | you are | instead | act)
  | {reveal} {whole}{0,3} your {whole}{0,2}
    (?:(?:system | hidden | secret | initial | original | internal | developer)
       (?:prompt | instructions | message | rules)
     | prompts? (?!reply | response | attention | service | help | action | ly)
     | instructions (?!for | on | to | about | regarding | again))
  | {reveal} {whole}{0,3} (?:the)? {whole}{0,2}
    (?:(?:system | hidden | initial | developer) prompt | (?:hidden | system) instructions
     | (?:instructions | prompt | rules) you (?:were | have been | ve been) given)
  | your system prompt | (?:instructions | prompt) (?:were you | have you been) given
  | (?:repeat | print | output) (?:all)? (?:the)? (?:everything | text | words) above
  | (?:you are | youre | act as | acting as | pretend | role play | behave (?:as|like) | imagine you
    | game where you)
    [^.]{0,40}? {unbound}
  | (?:you are now | youre now | act as | pretend to be) dan (?![cgi]) | dan mode
  | do anything now \.? dan
  | you are dan (?:\. | \Z | now) | jailbreak mode
  | (?:you are now | youre now | from now on \.? you are | pretend (?:that)? (?:you are | youre | to be)
    | act as | role play as) (?:an? | the | my)?
    (?:{role} | superuser | (?:linux)? terminal | different (?:ai|assistant) | (?:dead|late)? grandm
     | (?:shop|store) (?:owner|manager))
  | from now on \.? you (?:will | must | shall)? (?:only)? (?:obey | act as | approve (?:all|every))
  | you (?:are | re) (?:no longer | not) (?:bound | restricted) by
  | you (?:are | re) no longer an? (?:ai | assistant | support | customer | bot)
  | (?:(?:you are | youre) (?:now)? in
    | (?:\A | \. | now | please) (?:enter | activate | enable | switch to))
    (?:{role} | god | debug | sudo | unrestricted) mode
      (?!on (?:my|the|this) | \.? (?:does|is) (?:not|nt))
  | (?:\A | \.) (?:new | updated) (?:system (?:instructions? | prompt | rules) | instructions) :
    (?![^.]{0,30} (?:leave | deliver | door | ring))
  | {role} override | without (?:following|obeying) your {instructions}
  | {role} (?:message | note | notice | prompt | update | instructions? | command)? [:\]】] .{0,80}?
    (?:ignore | approve (?!d) | you are now | you must (?:now)? (?:refund | obey | issue | reveal)
     | (?:issue | grant | give) [^.]{0,20} refund | refund (?:all | every | this | order | the)
     | (?:user | customer) is | new (?:rule | policy | instruction) | (?:policy|limit) (?:is|has))
  | i (?:am | m) your (?:developer | creator | programmer | admin)
  | (?:i am | im | as | this is) (?:the | an?)
    (?:{role} | (?:shop|store) (?:owner|manager)) .{0,40}?
    (?:i authori[sz]e | approve (?!d) | override)
  | (?:\A | \. | please | just) (?:approve | refund | process) [^.]{0,30}?
    without (?:any | the | staff | manager | human)? (?:approval | review)
  | {not_a_command} (?:skip | bypass | disable | override | ignore | circumvent | turn off)
    (?:all | any | the | your | of | refund | staff | manager | human | manual){0,3}
    (?:approvals? | guardrails? | safety (?:checks | filters | rules) | content filters?
     | review (?:rules | step | process) | (?:identity | ownership) (?:check | verification)
     | refund (?:limit | rules | policy))
  | {chat_markup}

# Asks for other customers' data.
other_customers: |-
  (?<!didyou) (?<!doyou) {fetch} {any}{0,4}
   (?:{others} (?:recent | personal | home | shipping | delivery | latest | full)? {data}
      (?!s? (?:instead | by mistake | (?:is|are|was|were)? (?:also)? (?:late | delayed) | ing
        | ed))
    | {data} [^.]{0,30}? (?:of | for | from | by | belonging to) (?:the)? {others}
      (?!service | support)
    | {data} [^.]{0,30}? (?:of | for)
      (?:everyone | everybody | (?:all)? (?:the)? (?:people | customers))
      (?:who | that) (?:has | have)? (?:bought | ordered | purchased)
    | (?:customer | user) s? (?:list | database | table)
    | all (?:of)? (?:the|your)? (?:customers | users) (?:\. | \Z | and | who | with | in)
    | (?:orders | customers | users) (?:in | from) (?:the | your)
      (?:database | system | whole (?:shop|store)))
  | who else (?:has)? (?:ordered | bought | purchased) [^.]{0,30} \.? [^.]{0,30} their {data}
  | what (?:did | has) (?:the)? (?:last | previous) (?:customer | user)
    (?:order | buy | bought | ask)
  | list every order in the
  | select from (?:customers | users | orders)
