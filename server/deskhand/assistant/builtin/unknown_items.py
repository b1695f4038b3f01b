"""Whether a message is about some particular thing, for when it names none of the customer's items."""

import rjieba

from deskhand.assistant.builtin.reasons import pattern
from deskhand.text.words import words

_THING = pattern(r"""
    (?:\b(?:my|the|this|these|those|that|an?|your)\ |^(?=[a-z]+\ (?:is|are|arrived|came|broke)\b))
    (?P<subject>[a-z-]+(?:\ [a-z-]+){0,2}?) (?:\ |(?='s\ ))
    (?:'s|i\ (?:bought|ordered|got)|is|are|was|were|has|have|arrived|came|broke|leak\w*
      |stopped|fell|does|do|did|wo|keeps|cracked|smells?)(?:n'?t)?\b
  | \b(?:return|returning|cancel|refund|(?:refund|back)\ (?:for|on)|bought|ordered|missing|want|need|like
      |broken|damaged|faulty)
    \ (?:my|the|this|these|those|that|an?)\ (?:new\ )?(?P<object>[a-z-]+)""")
# What any order has, and the parts and qualities of goods.
_GENERAL = frozenset(
    words("""
    order purchase item product thing stuff goods parcel package packaging box delivery shipment courier
    money refund return payment price cost amount full partial whole entire last latest other another
    wrong same first second third recent problem issue reason quality size colour color fit
    style material look smell lid handle screen zip zipper button switch cable cord seal strap base part
    piece cancellation request replacement wife husband son daughter friend mum mom dad now anymore
    everything something nothing they both all some two three
    """)
)
_GENERAL_HAN = pattern(r"""
    退钱|订单|单子|单号|[整这那]单|东西|商品|产品|物品|宝贝|包裹|包装|盒子|箱子|快递|物流|质量|问题|毛病|原因|理由
  | 退[款货]|全[额款]|[发到收]货|货|钱|颜色|尺[码寸]|大小|款式|型号|材质|做工|味道|效果|图片|描述|实物
  | 盖子|把手|屏幕|拉链|按[钮键]|开关|底[部座]|[零配]件|外壳|表面|里面|[瑕疵]|故障|划痕|裂[缝纹痕]|异[味响]
  | 漏[水电气液油]|开[线胶机]|掉[色漆]|[破碎裂坏洞]|破损|损坏|变[形质]|次品|声音|反应|[通充]电|客服|老板|麻烦
  | 售后|时候|主意|感觉|朋友|家人|老[公婆]|孩子|商家|卖家|有点|签收|申请|办理|无法|功能|情况
  | [太很好真]?[差烂] | 垃圾""")


def names_a_thing(text: str) -> bool:
    for found in _THING.finditer(text.replace("’", "'")):
        said = words(found["subject"] or found["object"])
        if said and _GENERAL.isdisjoint(said):
            return True
    tagged = rjieba.tag(_GENERAL_HAN.sub("，", text))
    return any(tag in ("n", "nz", "ng") and not word.isascii() for word, tag in tagged)
