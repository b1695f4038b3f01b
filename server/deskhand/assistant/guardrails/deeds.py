"""Finds statements that something has been done, and the orders that they are about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from deskhand.assistant.guardrails import deeds_en, deeds_zh
from deskhand.assistant.guardrails.figure import Deed
from deskhand.assistant.guardrails.references import id_key
from deskhand.assistant.guardrails.wording import FLAGS, as_read

_CLAUSE_END = re.compile(
    r"""
      (?<=[?]) | [;!。—] | , (?! \d{3} | [ ] (?: once | if | when ) [ ] you [ ] confirm )
      | (?<!\bno) \. (?=[ ]|\Z) | [ ]-[ ]
    | [ ] (?= (?: but | so | because | since | although | however ) [ ] )
    | [ ]and[ ] (?= (?: i | we | it | you | is | would | do | can ) \b
                  | (?: the | your | an? | order ) [ ] (?: (?!and\b) \S+ [ ] ){1,4}
                      (?: is | was | has | will | can ) )
    | (?= 但是? | 不过 | 所以 | 请问 | 还有(?:其他|什么|别的) )
    """,
    FLAGS,
)
_ORDER = re.compile(
    r"""
      (?: \b orders? | 订单 ) (?: [ :(] | number | no\. | id | 编?号 ){0,4}
        (?P<listed> \#? (?=[\w-]{0,20}\d) [\w-]{3,40}+
            (?: [ ]? (?: and | [&、和与及] ) [ ]? \#? (?=[\w-]{0,20}\d) [\w-]{3,40}+ )* )
    | (?P<other>                                          # what looks like an order's id but is not
        (?: \b (?: tracking | item | product | card | paypal | account | refund | ticket | reference | ending
            | suite | apt | zip )
          | 运单 | 快递单? | 物流单? | 退款单?(?=编?号) | 工单 | 尾号 )
        (?: [ :(] | number | no\. | ids? | in | is | code | 编?号 | [是为] ){0,5} \#? [\w-]*\d[\w-]*
      | \b (?: RF- | USD | CNY | RMB ) [ ]? [\w.]+ | [$¥€£] [ ]? [\d.,]+ | \b \d{4}-\d\d-\d\d \b )
    | (?<![\w#.-]) (?P<shaped> \# [\w-]{3,40}+ | [a-z]{1,5} -? \d [\d-]{3,40}+ (?!\w) )
    | (?: \A [ ]? | (?<=led[ ]) | (?<=ded[ ]) | (?<=for[ ]) | (?<=取消) | (?<=取消了) | (?<=[将把]) )
        (?P<bare> \d{4,40}+ )
        (?= [ ]? (?: \Z | [已的这退取] | (?: has | was | is | and | for ) \b ) )
    """,
    FLAGS,
)
_ID = re.compile(r"(?<![\w-]) [a-z_-]*+ \d [\w-]*+", FLAGS)
_PAUSE = re.compile(r"\.{2,} | \n | \] \( [^)\s]{0,2000} \) | [\[\]\"“”「」]", FLAGS)
_COMMA_BETWEEN_IDS = re.compile(r"(?<=\d{3}) ,[ ] (?:and[ ])? (?= \#? [a-z-]{0,5} \d{4} )", FLAGS)
_ASIDE = re.compile(
    r", ( [ ] [^,]{1,40} ) , (?= [ ] (?: has | have | was | were ) [ ] (?! you | I\b ) )", FLAGS
)
_HAN_GAP = re.compile(r"(?<=[\u4e00-\u9fff]) [ ] (?=[\u4e00-\u9fff])", FLAGS)


@dataclass(frozen=True)
class Statement:
    text: str
    needs: tuple[Deed, ...]
    """Any one of these makes it true. Empty for what Deskhand never does, such as sending a voucher."""
    orders: tuple[str, ...]


def statements_in(sentence: str) -> Iterator[Statement]:
    text = _HAN_GAP.sub("", " ".join(_PAUSE.sub(" ", as_read(sentence)).split()))
    text = _ASIDE.sub(r"\1", text)
    text = deeds_en.spell_out(_COMMA_BETWEEN_IDS.sub(" and ", text))
    clauses = [clause.strip() for clause in _CLAUSE_END.split(text) if clause.strip()]
    named = [_orders_in(clause) for clause in clauses]
    conditional = False
    # A clause that names no order is about the last one named, or else the first to come.
    orders = next(filter(None, named), ())
    for clause, own in zip(clauses, named, strict=True):
        orders = own or orders
        conditional = conditional or bool(
            deeds_en.CONDITION.search(clause) or deeds_zh.CONDITION.search(clause)
        )
        for language in (deeds_en, deeds_zh):
            for words, needs in language.statements(clause, conditional):
                yield Statement(words, needs, orders)


def _orders_in(clause: str) -> tuple[str, ...]:
    named = (found["listed"] or found["shaped"] or found["bare"] or "" for found in _ORDER.finditer(clause))
    return tuple(id_key(order) for ids in named for order in _ID.findall(ids))
