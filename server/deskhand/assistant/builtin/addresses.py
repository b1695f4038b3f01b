"""A new address in a customer's words: where it starts and ends, and whether it is one."""

import re

from deskhand.assistant.builtin.reasons import pattern
from deskhand.shop.addresses.messages import mentions, says

_REQUEST = r"""
    \b(cancel|refund|return|track|change|send|ship|where|when|invoice|orders?|ord-\d+)\b
  | 取消 | 退[款货钱了掉] | [要想也]退 | 查[一下询] | 到哪 | 发[票货] | 订单 | 地址 | 改[成为到]"""
_END = pattern(rf"""
    \n | [,.;]?\ (and\ )?(also|please|thanks|thank\ you|instead)\b | ,?\ (for|on)\ (my\ )?(order|\#|ord-)
  | [，,。；;\ ]{{0,10}}(另外|还有|顺便|然后|谢谢|可以吗|行吗|订单) | [?？]
  | ([，,。；;]|\.\ |\ (and|then|but)\ |(?<=[号室楼])\ )
    (?=((?!\ (and|then|but|for|on|please|also)\ )[^，,。；;.\n])*?({_REQUEST}))""")
_CORRECTION = r"""
    (no|nope|sorry|oops|wait|actually|(that'?s|it'?s)\ (wrong|not\ right)|wrong|i\ meant?)\b(?!\.?\ ?\d+\ \w)
  | (it\ )?should\ be\b | 不对 | 不是 | [写打填说]?错了 | 应该"""
_OPENING = pattern(rf"^(({_CORRECTION}|(ok|okay|yes|sure|it'?s|it\ is|to)\b|好的|是)[\s,，.。!！:：]*)+")
_CORRECTS = pattern(rf"^\s*({_CORRECTION}) | \bnot\ \d | 不是\d")
_TALK = pattern(rf"""
    \b(i(?=['’\ ][a-z])|me|my|we|you|it|is|not|let|wait|hold\ on|ago|later|minutes?|mins?|secs?)\b
  | 我 | 等[下一等会] | 稍等 | 问[下一问] | 不[知记清对是] | 忘 | [吗呢吧] | {_REQUEST}""")
_STREET = pattern(r"""
    \b(street|st|road|rd|avenue|ave|lane|ln|drive|dr|way|close|court|ct|place|square|boulevard|blvd
      |terrace|crescent|highway|box)\b""")
_STALLS = pattern(r"""
    \b(let\ me|wait|hold\ on|hang\ on|(a|one)\ (moment|sec\w*|minute))\b
  | 等[下一等会] | 稍等 | 我[问找看查]""")


def split_addresses(text: str) -> tuple[str, list[str]]:
    """The text without its new addresses, whose words would pass for ids and requests, and those addresses.

    Each has the recipient and the phone that came with it.
    """
    rest, addresses, at = "", [], 0
    for mention in mentions(text):
        start, end = mention.span
        if mention.is_sure:
            addresses.append(mention.text)
        elif addresses and mention.fields:
            addresses[-1] += f", {mention.text}"
        else:
            continue
        rest, at = f"{rest}{text[at:start]} ", end
    return (rest + text[at:]).strip() if addresses else text, addresses


def gives_address(text: str) -> bool:
    """Whether a message after the address's form or card gives or amends an address, or a part of one.

    A bare number or name does, so look first for the customer's own order ids and items.
    """
    return bool(mentions(text)) or says(text, "wrong") or says(text, "same")


def given_address(text: str) -> tuple[str | None, str]:
    """The address in an answer to "what is the new address?", and whatever follows it."""
    rest, addresses = split_addresses(text)
    if addresses:
        return addresses[0], ""
    text = _OPENING.sub("", text.strip()).replace("\n", ", ")
    end = _END.search(text, 1)
    address, rest = (text[: end.start()], text[end.start() :]) if end else (text, "")
    return as_address(address), rest


def as_address(text: str) -> str | None:
    address = _OPENING.sub("", text.strip(" \n:：,，.。!！"))
    if len(address) < 6 or _TALK.search(address):
        return None
    if units := set(re.findall("[省市区县镇村路街道巷弄号栋幢楼室]", address)):
        is_full = bool(units & set("省市区县镇村")) or (len(address) >= 8 and bool(units & set("路街道巷弄")))
    else:
        parts = len(address.split())
        is_full = bool(re.search(r"\d", address)) and parts >= (
            3 if _STREET.search(address) or "," in address else 4
        )
    return address if is_full else None


def corrects_address(text: str) -> bool:
    """After an address card: "no, it's number 89"."""
    return bool(_CORRECTS.search(text) and re.search(r"(?i)\d|address|wrong|[路街区号]|不对|错了", text))


def stalls(text: str) -> bool:
    return bool(_STALLS.search(text))
