"""Why a customer wants a refund, read from their words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from deskhand.actions.change_request import Reason
from deskhand.shop.orders import Item


def pattern(text: str) -> re.Pattern[str]:
    # ASCII, so that a word ends where Chinese begins.
    return re.compile(text, re.IGNORECASE | re.VERBOSE | re.ASCII)


FAULTS = ("quality", "wrong_item")
NOT = r"(\bnot|n't|\b(do|does|did|is|has|have|wo|ca)nt|\bcannot|\bnever|\bno\ longer)"

_PRAISE = pattern(r"""
    nothing(\ is|'s)?\ wrong | works\ (fine|well) | (no|not\ an?)\ (problem|issue)s?\ with\ the\ quality
  | quality(\ is|'s|\ was|\ seems)\ ((really|very|pretty|quite|actually)\ )?
    (great|good|fine|ok|okay|nice|excellent|perfect|not\ (bad|the\ (problem|issue)))
  | (?<!not\ )(?<!n't\ )(?<!not\ very\ )\b(great|good|fine|nice|excellent)\ quality
  | 质量(方面|本身)?[也是都还倒]*[挺很蛮]?(好(?![差烂像])|不错|可以|行|没得说|没有?(什么|啥)?(问题|毛病))
  | [与和跟]质量无关""")
_OWN_MISTAKE = pattern(r"(ordered|bought|picked|chose)\ (the\ |a\ )?wrong | [买拍选]错")
_SHORT = pattern(r"""
    \bmissing\ (an?|one|two|three|\d+|some)\ (?!(part|piece|screw|lid|button))
  | \b(one|two|three|\d\d?|an?|some|items?)\ ((?!part|piece|parcel|package|order)\w+\ ){0,3}
    (is|are|was|were)\ missing
  | \bmissing\ (items?|from\ (the|my)\ (order|box|parcel|package)) | \bonly\ (got|received)\ (one|two|\d)
  | 少[发寄给] | 漏[发寄] | [少缺]了?[一两二三\d]+[个件只双条瓶盒](?![零配螺]) | 只收到了?[一两\d]""")
_WRONG_ITEM = pattern(r"""
    (wrong|incorrect|different)\ (item|product|one|thing|size|colou?r|model|goods|order)
  | (sent|got|received)\ (me\ )?(the|a)\ wrong | not\ (what|the\ one)\ i\ (ordered|bought)
  | not\ as\ described | [发寄送]错 | [发寄]成(?!都|功) | 错发 | 货不对[板版] | 不是我[买要拍订]的
  | \bordered\ [^.?!]{1,40}\b(sent\ me|but\ (i\ )?(got|received))\ an?[ ]
    (?!e-?mail|message|text|link|code|tracking|notif|confirm
      |refund|voucher|coupon|discount|gift|better|cheaper)
  | [与和跟](描述|图片)不(符|一样|一致) | (颜色|型号|尺码)不对""")
_FLAW = r"""
    \b( broke | broken | damag\w+ | defect\w* | fault\w* | crack\w* | leak\w* | torn | ripped | scratch\w*
      | dent(s|ed)? | shatter\w* | smashed | chipped | bent | rust\w* | mou?ldy? | spoil\w+ | rotten
      | expired | stain(s|ed)? | malfunction\w* | dead | holes? | quality\ (problem|issue)s? )\b"""
_HAN_FLAW = r"""
    质量问题 | [破损][损坏] | 坏 | 破(?!壁) | 碎(?![花纸冰]) | 裂[缝纹痕]? | 漏[水电气液油] | 瑕疵
  | 故障 | 划痕 | 折断 | (?<![中判间打])断[了掉]
  | 变形(?!金刚) | 变质 | 发霉 | 过期 | 生锈 | 开[线胶] | 掉[色漆] | 异[味响] | 次品 | 失灵"""
_DENIED = pattern(rf"""
    ({NOT}|\b(no|nothing|neither|without|isnt|wasnt|arent))[ ]
    ((is|was|been|be|have|has|got|an?|any|the|single|really|actually|even|exactly|that\ it'?s
      |because\ it'?s)\ )*
    ({_FLAW}|wrong\ \w+) (,?\ (or|nor)\ (an?\ |any\ )?({_FLAW}))*
  | (?<!是)(?<!有)(没有?|不是|并非|不|未|无)(因为|有|什么|啥|任何|出现|发现|摔|压|弄)*
    ({_HAN_FLAW}|问题|毛病|[发寄]错|质量的?(问题|原因|不好)) ((或者?|和|、)({_HAN_FLAW}))*""")
_FAULT = pattern(rf"""
    {_FLAW} | {_HAN_FLAW} | \bquality\b | 质量 | 有(问题|毛病)
  | ({NOT}|stopped|stops)\ (even\ )?
    (work|turn\ |switch|charg|start|heat|boil|clos|open|connect|power|light)
  | (fell|fallen|falls?|falling|came|comes?|coming)\ apart
  | missing\ (a\ )?(part|piece) | (part|piece)s?\ (is\ |are\ )?missing
  | 不(能用|工作|加热|亮|响|转(?!人工)|通电|制冷|出[水风声]) | [用开充]不(了|进)
  | 没(反应|声音) | 无法(使用|开机|充电)""")
_NOT_RECEIVED = pattern(rf"""
    {NOT}\ (yet\ |been\ )?(arriv|receiv|got\b|get\ (it|my|the)|came|come|deliver|show|turned\ up)
  | \b(lost|stolen)\b | [没未]有?(收到|送到|到货) | 丢(了|件|失) | 一直没到""")
_UNWANTED = pattern(rf"""
    changed?\ (of\ |my\ )?mind | {NOT}\ (really\ )?(want|need|like|fit|suit) | unwanted
  | too\ (big|small|large|tight|loose|long|short) | just\ because | no\ (particular|special)\ reason
  | 不(想要|要了|需要|喜欢|合适|合身|想买) | 用不[上着到] | 没有?(什么)?(原因|理由) | 买多 | 多[买拍]了
  | by\ (mistake|accident) | no\ reason | [太偏][大小长短] | 后悔 | 无理由""")

# The first that matches decides: "I don't want it, it's broken" is a fault.
_REASONS: tuple[tuple[Reason, re.Pattern[str]], ...] = (
    ("other", _SHORT),
    ("wrong_item", _WRONG_ITEM),
    ("quality", _FAULT),
    ("not_received", _NOT_RECEIVED),
    ("no_reason", _UNWANTED),
)


def reason_in(text: str, items: Sequence[Item] = (), *, implied: bool = True) -> Reason | None:
    """A fault that is denied is none, and unless told otherwise it implies a change of mind."""
    text = _without_names(text.replace("’", "'"), items)
    undenied = _DENIED.sub(" ", _PRAISE.sub(" ", text))
    rest = _OWN_MISTAKE.sub(" unwanted ", undenied)
    found = next((reason for reason, wording in _REASONS if wording.search(rest)), None)
    return found or ("no_reason" if implied and undenied != text else None)


def without_faults(text: str) -> str:
    return _FAULT.sub(" ", text)


def is_short_shipment(text: str) -> bool:
    return bool(_SHORT.search(text))


def _without_names(text: str, items: Sequence[Item]) -> str:
    """A product is "the ripped jeans", while "the jeans are ripped" is a fault."""
    for name in {item.name for item in items if _FAULT.search(item.name)}:
        parts = re.findall("[a-z]+", name.lower())
        phrases = [rf"\b{left}\W{right}" for left, right in pairwise(parts)]
        for run in re.findall("[\u4e00-\u9fff]{2,}", name):
            phrases += [run, *(run[start : start + 3] for start in range(len(run) - 2))]
        for phrase in phrases:
            text = re.sub(phrase, " ", text, flags=re.IGNORECASE)
    return text
