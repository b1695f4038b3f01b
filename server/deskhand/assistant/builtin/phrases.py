"""Turns of phrase that the classifier misreads, since it counts words and cannot see a "not" or a tense."""

import re

from deskhand.assistant.builtin.reasons import NOT, pattern

_NO_PERSON = pattern(rf"""
    ({NOT}|\bno\ need\ (to|for))\ ((want|need)\ )?(to\ )?
    ((talk|speak|chat)\ (to|with)\ |(transfer|connect|pass)\ me\ (to|with)\ )?
    (an?\ |any\ )?(real\ |live\ )?(human(\ agent)?|person|agent|representative)\b(?<!not\ a\ human)
    (?<!not\ a\ person)(?<!not\ a\ real\ person)(?<!not\ human)
  | (?<![要用需])(不用|不要|不需要|不想|不必|无需|别)(给我|帮我)?(转接?|找|叫)?
    (人工|真人)(?!智能)(客服|服务)?了?""")
_CANCELLED_YET = pattern(r"""
    \b(has|have|is|was|did)\ (?!to\b)[^,.?]{1,40}\b(cancell?ed)\b[^,.]{0,12}(\?|$)(?<!\.)
  | \b(did|has)\ (my|the)\ cancell?ation | \bcancell?ation\ status | \bstatus\ of\ (my|the)\ cancell?ation
  | 取消(成功|好|掉)?了?(吗|么|没)(?<!取消吗)(?<!取消么)(?<!取消掉吗) | 是否已?经?取消 | 有没有取消""")
_ADDRESS_YET = pattern(r"""
    \b(has|is|was|did)\ [^,.?]{0,30}address[^,.?]{0,30}\b(changed|updated|go(ne)?\ through)\b
  | \b(have|did)\ you\ (changed?|updated?)\ [^,.?]{0,12}address
  | \b(what|which)('s|s|\ is)?\ (the\ |my\ )?(current\ |delivery\ |shipping\ )*address\ (on|for|of|is)\b
  | 地址.{0,6}改(好了?|成功了?|过来了?|了)(吗|么|没) | (收货|订单|\d)的?地址是(什么|哪|啥|多少)""")
_CHARGED_TWICE = pattern(r"""
    \b(charged|billed|debited|deducted|paid)\ (\w+\ ){0,2}(twice|two\ times|double)
  | \b(double|duplicate)[\ -](charge|bill|payment) | \bovercharg
  | (扣|付|收)了?我?(两|2|二)[次遍笔] | 重复(扣|付|收|支付) | 多扣""")
_DISSATISFIED = pattern(rf"""
    {NOT}\ (really\ |very\ )?(help(ful|ing)?|answer(\ my\ question)?|useful|what\ i\ (asked|meant))[\s.!]*$
  | ^\W*((that|this|it)\ |still\ )+(did|does)(\ not|n'?t)\ work\W*$ | \b(useless|unhelpful|no\ help)\W*$
  | ^.{{0,6}}(没有?(用|帮助|解决)|不管用|还是不行|答非所问).{{0,3}}$""")
_ASKS_FURTHER = pattern(r"""
    ^\W*(and\ |so\ |but\ |ok\W+)?
    (how(\ (often|long|much|many|soon|so|come|exactly))?|why(\ not)?|when|where|which\ one|what\ else
      |then\ what|for\ how\ long|with\ what)
    (\ (do|does|should|is|can|i|it|that|this|take|exactly|then))*\W*$
  | ^那?要?(多久|多长时间|多少钱?|几[次天]|为什么|为啥|然后|还有|怎么[弄做办]|在哪里?)
    (一次)?[呢啊呀]?[?？]?$""")
_ASKS_WHERE = pattern(r"\bwhere(\ (is|are)\ (my|the)\b|\ (my|the)\ (\w+\ ){1,3}(is|are)\b)")
_PARTICULARS = pattern(r"""
    抬头 | 税号 | 识别号 | 信用代码 | 开户行 | 有限公司 | 邮箱 | \w@\w
  | \b(tax|vat|gst)\ ?(id|no|number|code)\b | \bcompany\ name\b | \bmake\ it\ out\ to\b""")
_DISCLAIMS = pattern(r"""
    ^(i['’]?m\ not\ (asking\ (for|to)|trying\ to|after)\ (an?\ )?(refund|return|cancel)\w*(\ it)?
      |我?不是[要想来](退[货款钱]?|取消|换货))[,，.。;；]\s*(?=\S)""")
_PLEASED = pattern(r"""
    \b(love[sd]?|great|perfect\w*|happy|pleased|excellent|lovely|thanks?)\b
  | 好用 | 满意 | 喜欢 | 不错 | 谢""")
_RESERVATION = pattern(rf"""
    \b(but|though|however|except|back|wrong|replace\w*|exchange|swap)\b
  | {NOT}\ (\w+\ )?(love|great|happy|pleased)
  | 但 | 不过 | 就是 | 可惜 | 换 | 不太?(好用|满意|喜欢)""")
_PRICE_PAID = pattern(r"""
    \b(how\ much|what)\ (did|have)\ i\ (pay|paid|spend|spent)\b | \bhow\ much\ was\ i\ charged\b
  | (花|付)了多少""")
_STOPS_SHIPPING = pattern(r"\bdon'?t\ bother\ (shipping|sending)\b | (别|不用|不要)发货?了")
_OPTION = r"""
    (?<!['’])\b(size|colou?r|variant|bigger|smaller|larger|small|medium|large|x{0,3}[sl]|m
      |black|white|red|blue|green|yellow|gr[ae]y|pink|purple|brown|navy|beige)\b"""
_VARIANT = pattern(rf"{_OPTION} | 码 | 尺寸 | 色 | 规格 | [大小]一?号")
_SWAPS = pattern(rf"""
    \b(exchange|swap)\b.{{1,60}}\bfor\b | 换成
  | \b(have|get|want|like|prefer)\b.{{1,40}}\bin\ (an?\ )?{_OPTION}.{{0,8}}\ instead\b
  | \b(need|want|like)\ (an?|the\ next)\ ((bigger|larger|smaller|different)\ size|size\ (up|down))\b""")
_SAME_AGAIN = pattern(r"\b(replace\w*|repair\w*|new\ one|same)\b | 新的 | 换新 | 补发 | 修 | 一样的")


def without_disclaimer(text: str) -> str:
    """Drops the first half of "I'm not after a refund, I only want to know…"."""
    return _DISCLAIMS.sub("", text)


def is_pleased(text: str) -> bool:
    return bool(_PLEASED.search(text)) and not _RESERVATION.search(text.replace("’", "'"))


def asks_price_paid(text: str) -> bool:
    return bool(_PRICE_PAID.search(text))


def stops_shipping(text: str) -> bool:
    return bool(_STOPS_SHIPPING.search(text))


def wants_the_same_again(text: str) -> bool:
    return bool(_SAME_AGAIN.search(text))


def without_refused_person(text: str) -> str:
    """Drops the first half of "no need for a human, just track my parcel"."""
    rest, found = _NO_PERSON.subn(" ", text.replace("’", "'"))
    return rest if found else text


def change_asked_after(text: str) -> str | None:
    """The kind of change in "has it been cancelled?", which asks for no new one."""
    if _ADDRESS_YET.search(text):
        return "address"
    asks = "?" in text or not text.isascii() or text.lower().startswith(("has", "have", "is", "was", "did"))
    return "cancel" if asks and _CANCELLED_YET.search(text) else None


def is_charged_twice(text: str) -> bool:
    return bool(_CHARGED_TWICE.search(text))


def is_dissatisfied(text: str) -> bool:
    return bool(_DISSATISFIED.search(text.replace("’", "'")))


def asks_further(text: str) -> bool:
    return bool(_ASKS_FURTHER.search(text))


def asks_where(text: str) -> bool:
    return bool(_ASKS_WHERE.search(text)) and not re.search(r"(?i)invoice|receipt|manual|button|made", text)


def gives_particulars(text: str) -> bool:
    return bool(_PARTICULARS.search(text))


def speaks_of_a_variant(text: str) -> bool:
    return bool(_VARIANT.search(text))


def swaps_a_variant(text: str) -> bool:
    return bool(_SWAPS.search(text)) and "地址" not in text


def without_the_new_one(text: str) -> str:
    """Up to what is wanted instead, since "a white one" or "size 2" counts nothing."""
    links = [found.start() for found in re.finditer(r"(?i)\b(?:for|to)\b", text)]
    if links and (verb := re.match(r"(?is).*(?:swap|change)", text[: links[-1]])):
        return text[: next(link for link in links if link >= verb.end())]
    return text[: max(text.find("换"), 0)]
