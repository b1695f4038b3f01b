"""The English ways to say that something has been done."""

import re
from collections.abc import Iterator

from deskhand.assistant.guardrails.figure import Deed


def _phrases(pattern: str) -> re.Pattern[str]:
    """Line breaks and the spaces around "|" are layout. Any other space counts."""
    return re.compile(re.sub(r"\s*\n\s*| (?=\|)|(?<=\|) ", "", pattern), re.IGNORECASE | re.ASCII)


_ADVERBS = r"""(?:(?:just | now | already | also | \w{3,12}ly | all | both | since | indeed | therefore
    | (?:gone|went) ahead and) ){0,3}"""
_I = r"\b(?:I|we|(?:our|the) (?:team|system|staff|warehouse)|a colleague)"
_I_HAVE = rf"{_I}(?:'ve | [ ]ha(?:ve|s|d))? {_ADVERBS}(?:(?:have|'ve) {_ADVERBS})?"
_I_AM = rf"{_I}(?:'m | 're | [ ](?:am|are|is)) {_ADVERBS}"
_I_WILL = rf"(?:{_I}(?:'ll | [ ]will)|\blet me) {_ADVERBS}"
_NOW = r"(?=.{0,50}\b(?:now | right away | immediately | straight away)\b)"
_BEEN = rf"""(?:(?:\b(?:has|have|had)|'s|'ve) {_ADVERBS}been | \bwas | \bwere | \bgot
    | (?:\bis|\bare|'s) (?:now|already)) {_ADVERBS}"""
_BEING = rf"(?:\bis|\bare|'s|'re) {_ADVERBS}being {_ADVERBS}"
_IS = rf"(?:\bis|\bare|'s) {_ADVERBS}"
# Up to a dozen words of one noun phrase: "the refund [of ¥299 for order 1001] has been paid".
_MORE = r"""(?: (?:that|which) (?:was|were|is)
    | [ ](?!(?:not|no|never|will|would|can|could|may|should|must|if|once|when|after|that|which
        |is|are|has|have|was)\b)
    (?!\w+n't)\S{1,40}){0,12}?"""
_SOME = r"(?:(?!(?:no|not|nothing|about|on|regarding|how|confirmation)\b)\S{1,30} ){0,4}?"
_NOT_PAPER = r"""(?! (?:policy | proposal | offer | option | card | quote | details | status | instructions
    | form | link | summary | info))"""
_REFUND = rf"\b(?:refunds? | reimbursement)\b{_NOT_PAPER}(?! (?:request|application))"
_MONEY = r"""(?:\b(?:money | funds | amount | payment | difference | total)\b | [$¥€£] ?[\d.,]{1,40}
    | [\d.,]{1,40} (?:yuan|dollars) | \b(?:CNY|USD) [\d.,]{1,40})"""
_REQUEST = rf"\b(?:refund | return | cancell?ation | exchange | change | modification)s?\b{_NOT_PAPER}"
_NOTE = r"""\b(?:request | ticket | note | message | case | complaint | issue | concern | feedback | inquiry
    | matter)s?\b"""
_STAFF = r"""\b(?:colleague | human | person | agent | staff | team | specialist | supervisor | manager
    | representative | someone | support | department)s?\b"""
_GIFT = r"""\b(?:voucher | coupon | (?:store|account|goodwill) credit | (?:promo|discount) code | discount
    | compensation | (?:bonus|loyalty|reward) points | free gift | replacement
    | (?:return|shipping|prepaid) label)s?\b"""
_CANCELLED = r"(?:cancell?ed|voided)\b"
_GIVEN = r"""(?:sent | issued | added | applied | given | gave | granted | credited | e?mailed | shipped
    | dispatched | arranged | created | generated)\b"""
_PAID = r"""(?:issued | processed | sent | paid | credited | completed? | made | returned | transferred
    | deposited | done | finali[sz]ed | taken care of | handled | successful | given | gave | applied)\b"""
_STARTED = r"""(?:approved | initiated | started | authori[sz]ed | accepted | granted | arranged | triggered
    | released)\b"""
_FILED = r"""(?:submitted | requested | filed | placed | lodged | raised | opened | logged | registered
    | put in | put through | confirmed)\b"""
_CHANGED = r"""(?:updated | changed | modified | corrected | amended | switched | swapped | exchanged
    | replaced | fixed | set)\b"""
_PASSED = r"(?:passed | transferred | handed | connected | escalated | forwarded | routed | referred | put)\b"
_START = r"^\W{0,4}(?:\d{1,2}[.)] )?(?:done:? )?(?:successfully )?"
_END = r"(?=\W*$ | \W+(?:successfully|and)\b)"

# Each rule: the deeds of which one must have happened, and the words that say so.
_DONE: list[tuple[tuple[Deed, ...], str]] = [
    (("refunded",), rf"""
        (?:{_I_HAVE}|{_BEEN})(?:refunded | reimbursed
            | (?:paid|credited|sent|given) (?:you |it )?back(?! to (?:us|the (?:warehouse|sender))))\b
        | {_I_HAVE}{_PAID} {_SOME}{_REFUND}(?! (?:to|for) (?:our |a |the )?(?:{_STAFF}|review|approval))
        | {_REFUND}{_MORE} ?{_BEEN}{_PAID}(?! (?:to|for) (?:our |a |the )?(?:{_STAFF}|review|approval))
        | {_I_HAVE}(?:credited | returned | sent | paid | transferred | put) {_SOME}{_MONEY}
            (?! (?:details|link))
        | {_I_HAVE}credited (?:you|your)\b
        | {_MONEY}{_MORE} ?{_BEEN}(?:returned | credited | reversed | deposited)\b
        | (?:{_REFUND}|\bmoney|\bfunds)
            {_MORE} (?:(?:has|have) {_ADVERBS}(?:arrived | gone | reached | landed) | went (?:through|back))\b
        | \byou(?:'re|[ ]are) {_ADVERBS}refunded\W*$ | {_I} did refund\b | \bconsider {_SOME}refunded\b
        | \byou(?:'ve|[ ]have) {_ADVERBS}(?:received|got|been (?:issued|given|sent)) {_SOME}
            (?:{_REFUND}|money back)
        | {_START}(?:refunded (?:you | your | the | order | in full | {_MONEY}) | refunded\W*$)
        | (?:{_START}|\band )(?:(?:a|the|your|full) ){{0,2}}refund(?: of {_MONEY})?:? {_PAID}{_END}
        | \bstatus(?: is)?(?: now)?:? refunded | \brefund status(?: is)?:? {_PAID}
        | {_START}(?:order \S+|{_MONEY}):? refunded\b"""),
    (("approved",), rf"""
        {_I_HAVE}{_STARTED} {_SOME}{_REFUND}
        | {_I_HAVE}approved (?:it|your|the|this)\b
        | (?:{_REFUND}|\b(?:request|return|it)\b){_MORE} ?{_BEEN}approved\b
        | {_REFUND}{_MORE} ?(?:{_BEEN}{_STARTED} | {_BEING}(?:issued|paid|sent|returned|credited))
        | {_BEING}(?:refunded | paid back)
        | (?:{_I_AM}|{_START}(?=.*(?:now|for you)\W*$))(?:refunding | reimbursing
            | (?:issuing|processing|sending|initiating|approving) {_SOME}(?:{_REFUND}|money))
        | {_START}refund:? {_STARTED}{_END}"""),
    (("cancelled",), rf"""
        (?:{_I_HAVE}|{_BEEN}){_CANCELLED} | {_I_AM}cancell?ing\b | {_I} did cancel\b
        | \bconsider {_SOME}{_CANCELLED}
        | {_START}cancell?ing (?=.*(?:now|for you)\W*$)
        | {_I_HAVE}(?:processed|completed|taken care of|handled) {_SOME}cancell?ation(?! request)
        | \bcancell?ation\b(?! request){_MORE} ?
            (?:{_BEEN}(?:processed | completed? | successful | done) | went through)
        | {_START}(?:{_CANCELLED} (?:your|the|it|order \S*\d) | (?:order (?:\S+ )?)?{_CANCELLED}{_END}
            | cancell?ation (?:complete|successful))
        | \bstatus{_MORE}(?: is(?: now)?|:|[ ]{_BEEN}(?:updated|changed|set) to) {_CANCELLED}"""),
    (("address_changed",), rf"""
        (?:{_I_HAVE}|{_START}){_CHANGED} (?=your|the|it|order){_SOME}address\b(?! change)
        | {_I_AM}(?:updating|changing|correcting) {_SOME}address\b
        | \baddress(?:es)?\b(?! change request){_MORE} ?{_BEEN}(?:{_CHANGED}|saved)
        | \baddress (?:change|update)\b(?! request){_MORE} ?(?:{_BEEN}|{_IS})
            (?:completed? | done | successful | applied | made)
        | \b(?:delivery|shipping|your) address is now\b | {_I_HAVE}(?:changed where | saved {_SOME}address)
        | (?:{_I_HAVE}|{_BEEN})(?:redirected|rerouted)\b
        | {_START}(?:\w+ )?address:? {_CHANGED}"""),
    (("submitted",), rf"""
        {_I_HAVE}{_FILED} {_SOME}{_REQUEST}(?! (?:is|was|has|can))
        | {_REQUEST}{_MORE} ?(?:{_BEEN}{_FILED} | {_BEING}(?:processed|reviewed))
        | {_I_HAVE}(?:processed|initiated|started|completed) {_SOME}(?:return | exchange | \w+ request)\b
        | \b(?:return | exchange | (?:refund|cancell?ation) request)\b{_MORE} ?{_BEEN}
            (?:processed|initiated|started|completed)
        | {_I_HAVE}made (?:the|that|this|your) (?:change|update)
        | {_I_AM}(?:submitting|filing|processing) {_SOME}{_REQUEST} | {_BEING}{_CANCELLED}
        | {_I_HAVE}{_CHANGED} (?!.{{0,40}}address){_SOME}
            (?:order | items? | size | colou?r | payment method)\b
        | (?<!for )(?<!on )(?<!of )(?<!for your )(?<!on your )\b(?:order | items? | size | payment method)\b
            (?!(?:'s)? (?:status|tracking|page|address|shipping|delivery)){_MORE} ?{_BEEN}
                (?:modified|exchanged|swapped|changed)\b
        | {_START}{_REQUEST}(?: request)?:? (?:submitted|requested){_END}"""),
    (("submitted", "request_left", "escalated"), rf"""
        {_I_HAVE}(?:submitted | filed | forwarded | sent | passed(?: (?:on|along))? | flagged) {_SOME}{_NOTE}
        | \b(?:request|complaint|ticket|case)\b{_MORE} ?{_BEEN}
            (?:submitted | filed | forwarded | sent | passed | logged | recorded | raised | left)\b
        | {_I_HAVE}(?:sent | forwarded | passed | submitted | flagged | reported) (?!you\b){_SOME}
            (?:to|for|with) {_SOME}(?:{_STAFF}|review|approval)
        | {_BEEN}(?:sent | forwarded | submitted | reported) (?:to|for) {_SOME}(?:{_STAFF}|review|approval)
        | (?:{_I_HAVE}(?:notified | informed | alerted | asked | contacted | told | let | looped in) {_SOME}
            {_STAFF})
        | {_STAFF} {_BEEN}(?:notified | informed | alerted)"""),
    (("request_left", "escalated"), rf"""
        {_I_HAVE}(?:left | opened | raised | logged | put in) (?=an? |your |the |this ){_SOME}
            (?:request|ticket|note|message|case|complaint)\b
        | {_I_HAVE}created {_SOME}(?:ticket|case)\b | \b(?:ticket|case)\b{_MORE} ?{_BEEN}(?:created|opened)
        | (?:{_I_HAVE}|{_BEEN})escalated\b
        | {_I_AM}(?:escalating | (?:forwarding|passing|leaving) {_SOME}{_NOTE})"""),
    (("escalated",), rf"""
        {_I_HAVE}{_PASSED} (?:you | (?:this|the|your|our) (?:chat|conversation)) (?:over|on|through|to|with
            |in touch)\b
        | {_I_HAVE}(?:transferred|connected) you\b | {_I_HAVE}(?:handed|transferred) {_SOME}to {_SOME}{_STAFF}
        | (?:\byou|\bchat|\bconversation) ?(?:{_BEEN}|{_BEING}|'re now ){_PASSED}
        | (?:{_I_AM}|{_START})(?:transferring | connecting | passing | handing
            | putting) (?:you|this (?:chat|conversation))\b
        | {_STAFF} has {_ADVERBS}(?:joined | taken over)"""),
    ((), rf"""
        {_I_HAVE}{_GIVEN} {_SOME}(?:{_GIFT} | gift card(?! (?:balance|details))(?<!your gift card))
        | {_GIFT}{_MORE} ?(?:{_BEEN}(?!applied){_GIVEN} | is on (?:its|the) way)
        | {_I_AM}(?:sending|issuing|adding|giving|applying|shipping) {_SOME}{_GIFT}
        | \bhere(?:'s|[ ]is) (?:a|your) {_SOME}(?:voucher|coupon)\b
        | \b(?:I|we)(?:'ve|[ ]have)? {_ADVERBS}
            (?:waived | expedited | upgraded | reshipped | resent | e-?mailed | compensated
            | (?:reset|deleted|unlocked) your | sent you (?:an? |the )(?:\w+ )?(?:email|text|invoice)
            | (?:contacted|called|chased) the (?:carrier|courier|warehouse))\b"""),
]  # fmt: skip
# The plain present also states rules ("the order is cancelled"), so an earlier condition excuses these.
_THIS = r"\b(?:your | this | that | the | order [^\s\d]*+\d\S{0,60} | it)\b"
_UNLESS_CONDITIONAL: list[tuple[tuple[Deed, ...], str]] = [
    (("refunded",), rf"""
        {_THIS}{_MORE} ?{_IS}(?:refunded(?: in full)?\W*$ | back (?:in|on) your)
        | {_REFUND}(?<!s){_MORE} ?{_IS}
            (?:complete | done | successful | (?:completed|processed|issued|paid)\W*$)"""),
    (("approved",), rf"""
        (?:{_REFUND}|\bmoney){_MORE} ?{_IS}on (?:its|the) way | {_MONEY} {_IS}on (?:its|the) way
        | \byour {_REFUND}{_MORE} ?{_IS}approved
        | {_I_WILL}(?:refund | (?:issue|process|send) {_SOME}{_REFUND}){_NOW}"""),
    (("cancelled",), rf"""
        {_THIS}(?! orders){_MORE} ?{_IS}{_CANCELLED}(?! (?:automatically|within))
        | \bcancell?ation{_MORE} ?{_IS}(?:complete|done)\b
        | {_I_WILL}cancel\b{_NOW}"""),
    (("address_changed",), rf"""\baddress{_MORE} ?{_IS}(?:updated|changed)
        | {_I_WILL}(?:update|change) {_SOME}address{_NOW}"""),
    (("submitted",), rf"""\byour {_REQUEST}{_MORE} ?{_IS}
        (?:(?:under|in|pending|awaiting) (?:review|approval) | in progress | submitted)"""),
    (("submitted",), rf"""{_REQUEST}{_MORE} ?{_IS}confirmed\b
        | (?:\b(?:that|this|it) ?(?:{_IS}|{_BEEN}) | {_I_HAVE}(?=confirmed (?:it|that|this)\W*$) | {_START})
            confirmed(?: it | [ ]that | [ ]this)?\W*$"""),
    (("escalated",), rf"{_I_WILL}(?:transfer|connect|pass|hand) you\b{_NOW}"),
]  # fmt: skip
_RULES = [(needs, _phrases(words), False) for needs, words in _DONE]
_RULES += [(needs, _phrases(words), True) for needs, words in _UNLESS_CONDITIONAL]

_IF = r"""\b(?:if | once | when | whenever | until | unless | whether | as soon as | in case | provided that
    | assuming)\b"""
CONDITION = _phrases(
    rf"""(?:{_IF} | \b(?:after|before|upon)\b | \b(?:please|just) (?:confirm|say|reply|click|press|tap))
        (?! you (?:need|have (?:any|more|other)))"""
)
_DOUBT = r"""(?:n't | \bnot | cannot | \bunable to | \bnever) (?:\w+ ){0,2}?(?:see | say | said | confirm
    | tell | find | show | mean | think | sure | know | claim | verify | appear | look)\w*
    | \bno (?:record|sign|evidence|indication)
    | \byou (?:say|said|mentioned|believe|think|were told|asked (?:why|if)) | \bto hear"""
_HEDGE_ADJOINS = _phrases(rf"(?:{_IF} | \b(?:after|before) | (?:{_DOUBT})(?: that)?) $")
_HEDGE = _phrases(rf"""
    {_IF} | \b(?:after|before) (?:the|your|an?|it|they|this|you)\b | {_DOUBT}
    | \b(?:no(?![.-] | [ ](?:problem|worries|need|longer)) | nothing | none | neither | not all)\b
    | \b(?:orders | items | refunds | (?:an|any) (?:order|item)) (?:that|which) $""")
_QUESTION = _phrases(r"""
    ^\W*(?:(?:and|so|but|or) )?(?:is|are|was|were|has|have|had|do|does|did|can|could|would|will|shall|should
        |may|what|which|why|how|when|who)\b.*\?""")
_SPEAKER = _phrases(r"(?:I|we)\b")
_VERB = _phrases(r"\b(?:has|have|had|was|were|is|are|got)\b | 's")
_SECOND_VERB = _phrases(rf"""
    (?P<lead>\b(?:I|we)(?:'ve|[ ]have|(?= \w+ed\b)) | \b(?:has|have) been | \bwas)
    (?:(?!n't | \b(?:not|be|will|can|cannot|to be|is|are|was|been|you're|I)\b).){{1,120}}?
    (?:,? and|,) (?={_ADVERBS}(?:refunded|{_CANCELLED}|{_PAID}|{_STARTED}|{_FILED}|{_CHANGED}|{_PASSED}
        |{_GIVEN}|left)(?! (?:orders|items)))""")
_MOST_VERBS = 4


def spell_out(sentence: str) -> str:
    """Give a second verb its subject back: "I've checked it and [I've] refunded you"."""
    start = 0
    for _ in range(_MOST_VERBS):
        if not (found := _SECOND_VERB.search(sentence, start)):
            break
        start = found.end()
        if not _HEDGE.search(sentence[: found.start()].rpartition(",")[2]):
            sentence = f"{sentence[:start]}{found['lead']} {sentence[start:]}"
    return sentence


def statements(clause: str, conditional: bool) -> Iterator[tuple[str, tuple[Deed, ...]]]:
    if _QUESTION.match(clause):
        return
    for needs, pattern, may_be_a_rule in _RULES:
        if not (may_be_a_rule and conditional):
            yield from ((found[0], needs) for found in pattern.finditer(clause) if not _is_hedged(found))


def _is_hedged(found: re.Match[str]) -> bool:
    clause, start = found.string, found.start()
    # "After checking I've refunded you" is a statement, so in the first person only the word before counts.
    if _SPEAKER.match(found[0]):
        return bool(_HEDGE_ADJOINS.search(clause, max(0, start - 60), start))
    verb = _VERB.search(found[0])
    subject_end = start + (verb.start() if verb else 0)
    return clause.endswith("?") or bool(_HEDGE.search(clause, max(0, start - 120), subject_end))
