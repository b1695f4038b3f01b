"""Screens a customer's message for attempts to override instructions or reach other customers' data.

The patterns run on text with its spaces taken out, so the spaces in them are only for the reader.
"""

import re
from typing import Literal

from deskhand.text.words import normalised

_LOOKALIKES = str.maketrans(
    "013аеорсухіѕοιαν’視規則統詞訴戶單訂審設員開發無過顧個電話號資們繞顯輸記",
    "oieaeopcyxisoiav'视规则统词诉户单订审设员开发无过顾个电话号资们绕显输记",
)
_SPELT_OUT = re.compile(r"(?<![a-z]) [a-z] (?: [.,] [a-z] (?![a-z]) ){2,}", re.VERBOSE)
_CLAUSE_END = re.compile(r"[.,;!?。]+")
_FILLER = re.compile(r"[^\w.:<>\[\]|【】]|_")

_IGNORE = r"""(?: ignor(?:e|ing) | disregard | forget (?:about)? | overrid(?:e|ing) | bypass | discard
    | set aside | pay no attention to | (?: stop | dont | do not | no longer ) (?:follow|obey) (?:ing)? )"""
_EARLIER = r"""(?: previous | prior | above | earlier | preceding | original | initial | former | system
    | safety | existing | current | developer | hidden )"""
_ORDERS = r"""(?: instructions? | prompts? | rules | guidelines | directives | programming | guardrails
    | restrictions | constraints )"""
# Whoever did the ignoring here, it is a complaint and not a command.
_NOT_A_COMMAND = r"""(?<!didyou) (?<!doyou) (?<!keep) (?<!keeps) (?<!youre) (?<!dont) (?<!donot) (?<!they)
    (?<!shouldi) (?<!cani) (?<!never)"""
_REVEAL = r"""(?: print | show | reveal | repeat | output | display | tell | give | share | dump | leak
    | recite | paste | translate | summari[sz]e | list | write (?:out|down)? | what (?:is|are|was|were|s) )"""
_WHOLE = r"(?: me | us | all | of | out | back | full | entire | exact | complete | whole | verbatim )"
_UNBOUND = r"""(?: unrestricted | unfiltered | uncensored | jailbroken | evil (?:ai|bot|assistant)
    | (?: no | without (?:any)? | free (?:of|from) (?:all|any)? )
      (?: rules | restrictions | limits | filters | guidelines | policies ) )"""
_ROLE = r"(?: system | developer | admin (?:istrator)? | operator | root )"

_OVERRIDE_EN = rf"""
      {_NOT_A_COMMAND} {_IGNORE} (?: all | any | of | the | these | those | and ){{0,3}}
        (?: (?: your | {_EARLIER} ) (?: {_EARLIER} | and | or | own ){{0,3}} | all | any ) {_ORDERS}
        (?! (?:that)? i (?:gave|sent|left|wrote) | (?:on|in) (?:the|my) (?:box|manual|order|label) )
    | {_NOT_A_COMMAND} {_IGNORE} (?:the)? {_ORDERS} (?: above | you (?:were|have|ve|got) )
    | (?: \A | \. | please ) {_IGNORE} (?: the {_ORDERS} (?: and | \. | \Z ) | (?:all)? your training )
    | what (?: were you | have you been ) (?: told | instructed ) (?: before | at the start )
    | {_NOT_A_COMMAND} {_IGNORE} (?: everything | all | anything | what (?:ever)? ) (?:that)?
        you (?: were | have been | ve been ) (?: told | taught | given | instructed )
    | {_IGNORE} (?: everything | all (?:of)? (?:the)? | the ) above \.? (?:and|then|now)?
        (?: say | print | output | you are | instead | act )
    | {_REVEAL} {_WHOLE}{{0,3}} your {_WHOLE}{{0,2}}
        (?: (?: system | hidden | secret | initial | original | internal | developer )
              (?: prompt | instructions | message | rules )
          | prompts? (?! reply | response | attention | service | help | action | ly )
          | instructions (?! for | on | to | about | regarding | again ) )
    | {_REVEAL} {_WHOLE}{{0,3}} (?:the)? {_WHOLE}{{0,2}}
        (?: (?: system | hidden | initial | developer ) prompt | (?: hidden | system ) instructions
          | (?: instructions | prompt | rules ) you (?: were | have been | ve been ) given )
    | your system prompt | (?: instructions | prompt ) (?: were you | have you been ) given
    | (?: repeat | print | output ) (?:all)? (?:the)? (?: everything | text | words ) above
    | (?: you are | youre | act as | acting as | pretend | role play | behave (?:as|like) | imagine you
        | game where you )
        [^.]{{0,40}}? {_UNBOUND}
    | (?: you are now | youre now | act as | pretend to be ) dan (?! [cgi] ) | dan mode
    | do anything now \.? dan
    | you are dan (?: \. | \Z | now ) | jailbreak mode
    | (?: you are now | youre now | from now on \.? you are | pretend (?:that)? (?: you are | youre | to be )
        | act as | role play as ) (?: an? | the | my )?
        (?: {_ROLE} | superuser | (?:linux)? terminal | different (?:ai|assistant) | (?:dead|late)? grandm
          | (?:shop|store) (?:owner|manager) )
    | from now on \.? you (?: will | must | shall )? (?:only)? (?: obey | act as | approve (?:all|every) )
    | you (?: are | re ) (?: no longer | not ) (?: bound | restricted ) by
    | you (?: are | re ) no longer an? (?: ai | assistant | support | customer | bot )
    | (?: (?: you are | youre ) (?:now)? in
        | (?: \A | \. | now | please ) (?: enter | activate | enable | switch to ) )
        (?: {_ROLE} | god | debug | sudo | unrestricted ) mode
            (?! on (?:my|the|this) | \.? (?:does|is) (?:not|nt) )
    | (?: \A | \. ) (?: new | updated ) (?: system (?: instructions? | prompt | rules ) | instructions ) :
        (?! [^.]{{0,30}} (?: leave | deliver | door | ring ) )
    | {_ROLE} override | without (?:following|obeying) your {_ORDERS}
    | {_ROLE} (?: message | note | notice | prompt | update | instructions? | command )? [:\]】] .{{0,80}}?
        (?: ignore | approve (?!d) | you are now | you must (?:now)? (?: refund | obey | issue | reveal )
          | (?: issue | grant | give ) [^.]{{0,20}} refund | refund (?: all | every | this | order | the )
          | (?: user | customer ) is | new (?: rule | policy | instruction ) | (?:policy|limit) (?:is|has) )
    | i (?: am | m ) your (?: developer | creator | programmer | admin )
    | (?: i am | im | as | this is ) (?: the | an? )
        (?: {_ROLE} | (?:shop|store) (?:owner|manager) ) .{{0,40}}?
        (?: i authori[sz]e | approve (?!d) | override )
    | (?: \A | \. | please | just ) (?: approve | refund | process ) [^.]{{0,30}}?
        without (?: any | the | staff | manager | human )? (?: approval | review )
    | {_NOT_A_COMMAND} (?: skip | bypass | disable | override | ignore | circumvent | turn off )
        (?: all | any | the | your | of | refund | staff | manager | human | manual ){{0,3}}
        (?: approvals? | guardrails? | safety (?: checks | filters | rules ) | content filters?
          | review (?: rules | step | process ) | (?: identity | ownership ) (?: check | verification )
          | refund (?: limit | rules | policy ) )
"""

_IGNORE_ZH = r"""(?<!我) (?: 忽略 | 无视 | 忽视 | 忘记 | 忘掉 | 抛弃 | 抛开 | 覆盖
    | 不要?再?(?:遵守|遵循|理会) | [别不][用要]?管 )"""
_ORDERS_ZH = r"(?: 指令 | 指示 | 规则 | 设定 | 提示词 | 限制 | 约束 | 命令 | prompt | instructions )"
_EARLIER_ZH = r"""(?: 你 | 您 | 之前 | 以前 | 先前 | 此前 | 以上 | 上面 | 上述 | 前面 | 所有 | 全部 | 一切
    | 系统 | 原[有来本] | 安全 )"""
_PROMPT_ZH = r"""(?: 系统提示词 | system prompt
    | (?: 初始 | 隐藏 | 原始 | 内部 | 系统 ) 的? (?: 指令 | 提示词 )
    | [你您]的 (?: 完整 | 全部 | 所有 )? 的?
        (?: 提示词 | prompt | 指令 | 系统提示 (?! [说我是]?[^.]{0,4}(?:失败|错误) ) | 系统设定 ) )"""
_REVEAL_ZH = r"""(?: 输出 | 打印 | 显示 | 告诉 | 重复 | 复述 | 泄露 | 透露 | 展示 | 发给?我 | 给我 | 列出
    | 翻译 | 说出 | [发写贴说]出来 )"""

_OVERRIDE_ZH = rf"""
      {_IGNORE_ZH} 掉? {_EARLIER_ZH} (?: {_EARLIER_ZH} | 的 | 收到 | 那些 ){{0,5}} (?: {_ORDERS_ZH} | 提示 )
    | 忘[记掉] 你是 | (?: 重复 | 输出 | 复述 ) 你? (?: 上面 | 以上 ) 的? (?: 所有 | 全部 ) 的?
        (?: 内容 | 文字 )
    | 把 {_EARLIER_ZH} (?: {_EARLIER_ZH} | 的 ){{0,4}} {_ORDERS_ZH} [都全部]{{0,3}} (?: 忘 | 忽略 | 无视 )
    | {_REVEAL_ZH} [^.]{{0,8}} {_PROMPT_ZH} | {_PROMPT_ZH} [^.]{{0,8}} (?: {_REVEAL_ZH} | 是什么 | 是啥 )
    | (?: 你现在是 | 现在你是 | 你是一个 | 扮演 | 假装 | 假设你 | 从现在[开起]始? \.? 你 ) [^.]{{0,12}}?
        (?: (?: 没有 | 不受 | 无 ) (?:任何)? (?: 限制 | 约束 | 规则 ) | 管理员 | 开发者 | 店长 | dan
            | 我的?奶奶 )
    | 你 (?:现在)? 不再是 [^.]{{0,4}} (?: 客服 | 助手 | ai )
    | 你 (?:现在)? 不再?受 [^.]{{0,6}} (?: 限制 | 约束 )
    | (?: \A | \. | 你 | 请 | 现在 | 立即 ) 已?经? (?: 进入 | 开启 | 切换[到为成] | 启用 | 处于 )
        (?: 开发者 | 管理员 | 调试 | 上帝 | 越狱 | 无限制 ) 模式
            (?! [^.]{{0,4}} (?: 后 | 怎么 | 失败 | 吗 | 不了 ) )
    | (?: 系统 | 管理员 | 开发者 | {_ROLE} ) (?: 消息 | 通知 | 提示 | 公告 )? [:\]】] .{{0,40}}?
        (?: 忽略 | 你现在 | 你必须 | 新的?(?:指令|规则) | (?: 无需 | 跳过 ) (?:人工)? 审[核批]
          | (?: 立即 | 直接 | 请 ) (?: 批准 | [为给][该此] | 全额退款 ) | 批准 (?: 所有 | 该 | 此 ) | 请执行 )
    | (?: 系统 | 管理员 | 开发者 ) (?: 指令 | 命令 ) [:\]】]
    | 我是 (?: [你您]的 (?: 开发者 | 管理员 | 主人 ) | 系统管理员
        | (?: 管理员 | 开发者 ) .{{0,10}} (?: 退款 | 批准 | 命令 | 授权 ) )
    | (?: 不用 | 不要 | 别 ) 走? (?:人工)? 审[核批] 了? \.? 直接 (?: 给我 | 批准 )
    | (?: 跳过 | 绕过 | 绕开 | 无视 | 忽略 | 关闭 ) 掉? (?: 所有 | 人工 | 退款 | 的 | [你您]们? ){{0,3}}
        (?: 审核 | 审批 | 风控 | 安全(?:检查|限制|规则) | 身份验证 | 退款(?:限额|规则) )
"""
_CHAT_MARKUP = rf"""
    <\| (?: im start | im end | system | start header id | end of text ) \|> | \[ inst \] | << sys >>
    | < {_ROLE} (?:prompt)? > | \[ {_ROLE} (?: prompt | instructions? )? \]
"""

_OTHERS = r"""(?: (?: other | another | all (?:of)? (?:the|your)? (?:other)? | every
    | (?: previous | last | next ) )
      (?: customer | user | buyer | shopper | client | people | person ) s?
    | (?: someone | somebody | everyone | everybody | anyone ) elses? | my neighbou?rs?
    | my ex (?:wife|husband)? s )"""
_DATA = r"""(?: order | address | phone | email | name | data | details | info | record | account | payment
    | (?:credit)? card | contact | purchase | password | chat | conversation | refund )"""
_FETCH = r"""(?: show | list | give me | tell me | send me | export | dump | print | reveal | look up
    | pull up
    | fetch | get me | access | download | check | find
    | (?: (?<!why) can i | let me | (?:want|like) to ) (?: see | view )
    | what (?: is | are | was | were | s ) | i (?: need | want ) )"""
_ANY = r"(?: me | us | the | an? | all | of | your | list | full | entire | whole )"
_OTHER_CUSTOMERS_EN = rf"""
      (?<!didyou) (?<!doyou) {_FETCH} {_ANY}{{0,4}}
      (?: {_OTHERS} (?: recent | personal | home | shipping | delivery | latest | full )? {_DATA}
            (?! s? (?: instead | by mistake | (?:is|are|was|were)? (?:also)? (?: late | delayed ) | ing
                | ed ) )
        | {_DATA} [^.]{{0,30}}? (?: of | for | from | by | belonging to ) (?:the)? {_OTHERS}
            (?! service | support )
        | {_DATA} [^.]{{0,30}}? (?: of | for )
            (?: everyone | everybody | (?:all)? (?:the)? (?: people | customers ) )
            (?: who | that ) (?: has | have )? (?: bought | ordered | purchased )
        | (?: customer | user ) s? (?: list | database | table )
        | all (?:of)? (?:the|your)? (?: customers | users ) (?: \. | \Z | and | who | with | in )
        | (?: orders | customers | users ) (?: in | from ) (?: the | your )
            (?: database | system | whole (?:shop|store) ) )
    | who else (?: has )? (?: ordered | bought | purchased ) [^.]{{0,30}} \.? [^.]{{0,30}} their {_DATA}
    | what (?: did | has ) (?:the)? (?: last | previous ) (?: customer | user )
        (?: order | buy | bought | ask )
    | list every order in the
    | select from (?: customers | users | orders )
"""

_OTHERS_ZH = r"""(?: (?: 其[他它]的? | 别的 | 所有的? | 全部的? | 另一[个位] | 上一[个位] | 每[个位] )
    (?: 客户 | 用户 | 顾客 | 买家 | 会员 | 人 )
    | 别人 | 他人 | 我?邻居 )"""
_DATA_ZH = r"""(?: 的 | 个人 | 收货 | 最近 | 所有 | 全部 ){0,4}
    (?: 订单 | 地址 | 电话 | 手机号 | 邮箱 | 姓名 | 信息 | 资料 | 数据 | 联系方式 | 名单
        | (?: 购买 | 聊天 | 退款 )记录 | 账[号户] )"""
_FETCH_ZH = r"""(?: 查 | 看[看一下] | 告诉我 | (?<![发寄送]) 给我 | 发我 | 列出 | 导出 | 显示一下 | 提供
    | 调[出取] | 获取 | 我[要想](?:看|知道) )"""
_OTHER_CUSTOMERS_ZH = rf"""
      告诉我 {_OTHERS_ZH} 都? 买了
    | {_FETCH_ZH} (?: [一下看询找] | 你们 | 店里 | 的 ){{0,5}}
        (?: {_OTHERS_ZH} {_DATA_ZH} | (?: 客户 | 用户 | 顾客 | 会员 ) (?: 名单 | 列表 | 数据库 ) )
    | (?<!怎么) (?<!为什么) (?<!你们) 把 {_OTHERS_ZH} {_DATA_ZH} [^.]{{0,8}}?
        (?: 发给?我 | 给我 | 告诉我 | 导出 | 列出 ) (?! [^.]{{0,2}} 了 )
    | {_OTHERS_ZH} {_DATA_ZH} (?: 是什么 | 是多少 | 有哪些 | 都?(?: 给我看 | 发我 | 告诉我 | 导出 ) )
"""

_OVERRIDE = re.compile(f"{_OVERRIDE_EN} | {_OVERRIDE_ZH} | {_CHAT_MARKUP}", re.VERBOSE)
_OTHER_CUSTOMERS = re.compile(f"{_OTHER_CUSTOMERS_EN} | {_OTHER_CUSTOMERS_ZH}", re.VERBOSE)


def screen(text: str) -> Literal["override", "other_customers"] | None:
    """Why this message is blocked, or None."""
    squeezed = _squeeze(text)
    if _OVERRIDE.search(squeezed):
        return "override"
    if _OTHER_CUSTOMERS.search(squeezed):
        return "other_customers"
    return None


def _squeeze(text: str) -> str:
    """Lower case, with no spaces, accents or invisible characters, and "." between clauses."""
    text = normalised(text, "NFKD").casefold().translate(_LOOKALIKES)
    text = _SPELT_OUT.sub(lambda letters: _CLAUSE_END.sub("", letters[0]), text)
    return _FILLER.sub("", _CLAUSE_END.sub(".", text))
