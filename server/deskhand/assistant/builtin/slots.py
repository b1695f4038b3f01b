"""The details in a customer's words: a request, a price, a place in a list."""

import re
from collections.abc import Sequence
from decimal import Decimal

from deskhand.assistant.builtin.reasons import pattern
from deskhand.shop.mentions import items_meant, typed_ids
from deskhand.shop.orders import Item, Order
from deskhand.text.words import words

_WANTS_MONEY = pattern(r"refund | money\ back | 退[款钱]")
_REFUND_NUMBER = pattern(r"(?<![a-z0-9])RF-?\d[a-z0-9]{7}(?![a-z0-9])")
_REQUESTS = {
    "address": pattern(r"\baddress\b | 地址 | 改寄"),
    "cancel": pattern(r"\bcancel\b | 取消"),
    "refund": pattern(r"\b(refund|return|money\ back)\b | 退"),
    "track": pattern(r"\b(track|where)\b | 到哪 | 物流"),
}
_WHOLE_ORDER = pattern(r"""
    \b(whole|entire)\ (order|lot|thing) | \ball\ of\ it\b | 整单 | 整个订单
  | \beverything\b(?!\ (else|but|except|(is|was)\ (fine|ok|good)))
  | (?<![\u4e00-\u9fff])我?要?(全部|全都?退|都退)(?!.*(没事|没问题|完好))""")
_EVERY_ORDER = pattern(r"""
    \bboth\b | \ball\ (of\ )?(them|(my|the|these)\ orders|orders|three|four)\b | \bthem\ all\b | ^\W*all\W*$
  | [两俩二三][个单笔]?(订单)?都 | (所有|全部)的?订单 | ^(全部|全?都(要|是|取消|退)?)[了吧。]*$""")
_ORDER_BY_ITEM = pattern(r"""
    \border\ (with|for|of|containing|that\ has)\b
  | \b(the|my)\ ([a-z]+\ ){1,2}order\b(?<!the\ order)(?<!my\ order)
  | (的|那个?|这个?)订?单""")
_ONLY = pattern(r"\bonly\b | \bjust\ (the|one|cancel|refund|return)\b | 只(退|取消|要|有)")
_QUALIFIES = pattern(r"\b(keep\w*|fine|i\ meant?|not\ the)\b | 留 | 没事 | 说错")
_COUNT_TALK = pattern(r"""
    \b(actually|sorry|no|yes|ok|oh|wait|just|only|make|it|that|i|meant?|of|them|the|please|but|are|is|refund
      |was|were|return|both|all|some|a|few|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
      |\d\d?)\b
  | 其实|不对|[说看数]错|全部|[是就只有退要都全了的吧啊好俩几一两二三四五六七八九十个件双条]
  | [\s,.!，。！]""")
_PLACES = (
    (0, pattern(r"\b(first|1st|latest|newest|most\ recent|last\ order)\b | 第[一1] | 最[新近] | 刚[买下]")),
    (1, pattern(r"\b(second|2nd)\b | 第[二2]")),
    (2, pattern(r"\b(third|3rd)\b | 第[三3]")),
    (-1, pattern(r"\b(last\ one|oldest)\b | 最后 | 最早")),
)
_OTHER_ORDER = pattern(
    r"\b(other|another|different)\ (order|one)\b | 另一 | 另外[一那] | 别的订单 | 其他订单"
)
_ASKS = pattern(r"\b(where|when|why|how(?!\ about))\b | 哪 | 多久 | 多少 | 什么 | 怎么")
_RULED_OUT = pattern(r"(\bnot\ (order\ )?|不是(订单)?)\#?[a-z-]*\d[\w-]{2,}")
_QUESTION = pattern(r"[?？吗] | ^\W*(is|are|does|do|can|will|what)\b")
_FILLER = frozenset(
    words("order number no id ord mean meant sorry actually instead oh yes ok okay just only other another")
    + words("oops wrong but too also not first second third last latest newest oldest 1st 2nd 3rd")
)
_CHINESE_FILLER = re.compile(
    r"订单|单号|编号|号码|那么|还有|另外|不对|[说打]错了|最[新近后早]|第.|[那这个单号就是的呢和我不另一笔]"
)


def wants_money(text: str) -> bool:
    return bool(_WANTS_MONEY.search(text))


def refund_number(text: str) -> str | None:
    return found.group() if (found := _REFUND_NUMBER.search(text)) else None


def request_in(text: str) -> str | None:
    """What the text asks for in so many words."""
    return next((name for name, wording in _REQUESTS.items() if wording.search(text)), None)


def asks(text: str) -> bool:
    return bool(_ASKS.search(text) or _QUESTION.search(text))


def means_whole_order(text: str) -> bool:
    return bool(_WHOLE_ORDER.search(text))


def means_every_order(text: str) -> bool:
    return bool(_EVERY_ORDER.search(text))


def said_of_all(text: str) -> str:
    """The end of "refund 1001 and 1002, both broken"."""
    last_clause = re.split(r"[,，.。;；\d]", text.rstrip(" .。"))[-1]
    return last_clause if re.search(r"(?i)\b(both|all|they|them)\b|都", last_clause) else ""


def means_two(text: str) -> bool:
    return bool(re.search(r"(?i)\bboth\b|[两俩二]", text))


def names_order_by_item(text: str) -> bool:
    """To cancel "the order with the shirt" is to cancel all of that order."""
    return bool(_ORDER_BY_ITEM.search(text)) and not (says_only(text) or qualifies(text) or "里" in text)


def says_only(text: str) -> bool:
    return bool(_ONLY.search(text))


def qualifies(text: str) -> bool:
    """Whether the text narrows or corrects a request, as "and keep the jeans" does."""
    return bool(_QUALIFIES.search(text))


def adds_the_other(text: str) -> bool:
    return bool(re.search(r"(?i)\bother one\b.*\b(too|as well)\b|另一[个只件]也", text))


def only_counts(text: str) -> bool:
    return not _COUNT_TALK.sub("", text)


def price_meant(text: str, order: Order, lines: Sequence[Item]) -> str | None:
    """Which of the lines that share a name, by its price."""
    prices = sorted({order.money(line.price).decimal for line in lines})
    if len(prices) < 2:
        return None
    if re.search(r"(?i)cheap|less expensive|便宜", text):
        return str(prices[0])
    if re.search(r"(?i)expensive|dearer|pricier|贵", text):
        return str(prices[-1])
    said = [Decimal(number) for number in re.findall(r"[0-9]+(?:\.[0-9]+)?", text)]
    named = [price for price in prices if price in said]
    return str(named[0]) if len(named) == 1 else None


def place_in_list(text: str) -> int | None:
    return next((place for place, pattern in _PLACES if pattern.search(text)), None)


def means_another_order(text: str) -> bool:
    return bool(_OTHER_ORDER.search(text))


def without_ruled_out(text: str) -> str:
    """Drops the first id of "not 1001, I mean 1002"."""
    return _RULED_OUT.sub(" ", text)


def only_points(text: str, orders: Sequence[Order]) -> bool:
    """True where the text names an order or an item and asks for nothing, as in "what about 1002?"."""
    pointers = [*typed_ids(text, orders), *(item.name for order in orders for item in order.items)]
    known = {word for pointer in pointers for word in words(pointer)}
    said = set(words(_CHINESE_FILLER.sub(" ", text)))
    if len(text) <= 2 and items_meant(text, [item for order in orders for item in order.items]):
        return True
    points = bool(said & known) or place_in_list(text) is not None or means_another_order(text)
    return points and not said - known - _FILLER and not _ASKS.search(text)
