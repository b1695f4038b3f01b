"""The Chinese ways to say that something has been done."""

import re
from collections.abc import Iterator

from deskhand.assistant.guardrails.figure import Deed
from deskhand.assistant.guardrails.wording import FLAGS

_FOR_YOU = r"(?: [为為帮幫给給替向跟] [您你亲] | 帮忙 )"
# Whatever may stand between 已 and its verb. Not "any character": 已超过退款期限 claims no refund.
_MANNER = rf"""(?: {_FOR_YOU} | 成功 | 顺利 | 全额 | 全部 | 部分 | 原路 | 自动 | 直接 | 立即 | 加急 | 重新
    | 正式 | 被 | 了 | [ :] | 办理 | 完成 | 操作 | 处理 | 进行 | 执行 | [于在] [\d年月日号今昨天 :-]{{2,16}}+
    | (?: 订单 )? \#? [\w.¥$-]{{2,24}}+ 元? 的? ){{0,6}}"""
# Free text is allowed once, outside the repeat, where it would backtrack without end.
_BETWEEN = rf"""{_MANNER}
    (?: (?: (?: 按 | 根据 | 通过 ) [^不未没]{{1,10}}?
          | (?: 核实 | 确认 | 查询 | 审核 | 通过 | 收到 | 取消 | 提交 ) [^不未没并]{{0,20}}+ 并且? )
        {_MANNER} )?"""
_OBJECT = r"(?: [将把] [^不未没]{1,40}? )?"
_HAVE = rf"(?: 已经? | 刚刚? (?={_FOR_YOU}) | 成功 (?={_FOR_YOU}) ) {_BETWEEN} {_OBJECT}"
_DOING = rf"(?: 正在 | 正 (?={_FOR_YOU}) ) {_BETWEEN} {_OBJECT}"
_AT_ONCE = rf"(?: 这就 | 马上 | 现在就? | 立即 | 立刻 ) {_FOR_YOU} {_BETWEEN} {_OBJECT}"
_DID = rf"{_FOR_YOU} {_BETWEEN} {_OBJECT}"
_SOME = r"[^不未没]{0,16}?"
_NOT_PAPER = r"""(?! 的? (?: 方案 | 申请 | 政策 | 规则 | 流程 | 进度 | 状态 | 条件 | 期限 | 信息 | 记录 | 详情
    | 说明 | 卡片 | 请求 | 原因 | 问题 | 查询 | 审核 ) )"""
_REFUND = rf"退款 {_NOT_PAPER}"
_PAY_BACK = rf"""(?: {_REFUND} | 退还 | 返还 | 退钱 | 退费 | 打款 | 退给[您你]
    | 退[回到至] (?! 到?至? (?: 仓库 | 商家 | 卖家 | [发寄]件 ) ) | 退了? (?= [ ]?[\d¥$] ) )"""
_MONEY = r"(?: 退款 | 款项 | 钱款? | 货款 | 金额 | 差价 | 费用 | \d元 )"
_CHANGE = r"(?: 修改 | 更改 | 更新 | 变更 | 更换 | 改 )"
_WELL = r"(?: 成功 | 完成 | 完毕 | 好了 )"
_REQUEST = r"(?: 退款 | 退货 | 取消 | 换货 | 修改 | 变更 | 售后 )"
_PERSON = (
    r"(?: 人工 | 客服 | 专员 | 同事 | 工作人员 | 主管 | 经理 | 专人 | 团队 | 部门 | 商家 | 店长 | 上级 )"
)
_TRANSFER = rf"(?: 转接 | 转人工 | (?: 转[给到至] | 接通 | 接入 | 连接 ) {_SOME} {_PERSON} )"
_GIFT = r"(?: [惠金用物元]券 | 红包 | 积分 | 补偿金? | 赠品 | 礼品卡 | 优惠码 | 折扣码 )"
_GIVE = r"(?: 发放 | 发送 | 赠送 | 补发 | 发 | 送 | 添加 | 申请 | 充值 )"

# Each rule: the deeds of which one must have happened, and the words that say so.
_DONE: list[tuple[tuple[Deed, ...], str]] = [
    (("refunded",), rf"""
        {_HAVE} {_PAY_BACK} | {_DID} (?: {_REFUND} | 退 ) [好掉]? 了
        | {_MONEY} {_NOT_PAPER} {_SOME} (?: {_HAVE} (?: 到账 | 退 (?!货) | 打[回到入给] | 返回 | 发放 )
            | (?: 到账 | 退[回还]? | 退给[您你] ) 了 )
        | {_REFUND} (?: 已经? )? (?: 处理 | 办理? | 操作 )? {_WELL} | 已经? 到账 | 成功 {_REFUND}
        | 退款状态 [:为是 ]+ 已完成"""),
    (("approved",), rf"""
        {_HAVE} (?: 发起 | 批准 | 同意 | 通过 | 安排 ) {_SOME} 退款 (?! 方案 | 申请 )
        | {_HAVE} (?: 批准 | 同意 | 通过 ) {_SOME} 退款申请
        | (?: 退款 | 申请 ) {_SOME} (?: {_HAVE} (?: 批准 | 获批 | 同意 | (?:审核)? 通过 )
            | 审[核批] (?:已经?)? 通过 )
        | {_REFUND} {_SOME} {_HAVE} (?: 发起 | 安排 | 发出 | 在路上 | 处理 (?!中) ) | 审[核批] 已经? 通过
        | {_DOING} {_PAY_BACK}"""),
    (("cancelled",), rf"""
        (?: {_HAVE} | {_DOING} ) (?: 取消 | 撤销 ) {_NOT_PAPER} (?! 订单的?申请 ) | {_DID} 取消 {_SOME} 了
        | 取消 (?:订单)? (?:已经?)? {_WELL} | 成功取消
        | 订单 [\w\# -]{{0,24}} 被? (?: 取消[掉好]?了 | 已经?关闭 )"""),
    (("address_changed",), rf"""
        (?: {_HAVE} | {_DOING} ) {_CHANGE} [^不未没]{{0,30}}? 地址 {_NOT_PAPER}
        | 地址 {_NOT_PAPER} {_SOME} (?: {_HAVE} {_CHANGE} {_NOT_PAPER} | {_CHANGE} (?:已经?)? {_WELL} )
        | (?: {_HAVE} | {_DOING} ) 地址 {_BETWEEN} {_CHANGE}
        | {_DID} (?: {_CHANGE} [好]? 了 {_SOME} 地址 | 地址 {_CHANGE} {_SOME} 了 )
        | {_HAVE} (?: 改[寄送发] | {_CHANGE} 了? 收[货件]信息 ) | 新地址 已经? (?: 生效 | 保存 )"""),
    (("submitted",), rf"""
        (?: {_HAVE} | {_DOING} ) (?: 提交 | 申请 | 受理 | 登记 ) {_SOME} {_REQUEST} (?! 方案 )
        | {_HAVE} (?: 发起 {_SOME} {_REQUEST} (?:申请|请求) | 退货 | 换货 )
        | {_DID} (?: 提交 | 申请 ) 了 {_SOME} {_REQUEST} (?! 方案 )
        | (?: {_REQUEST} (?: 申请 | 方案 )? | 申请 | \A ) (?: {_HAVE} 确认 | 确认成功 ) 了? \Z
        | {_HAVE} (?: 确认 (?: 您的 | 这笔 )? {_REQUEST} (?:申请)? \Z | 收到您的确认 )
        | {_REQUEST} (?! 方案 ) {_SOME}
            (?: {_HAVE} (?: 提交 | 受理 ) | 提交成功 | 正在 (?: 处理 | 审核 ) | (?: 处理 | 审核 ) 中 )"""),
    (("submitted", "request_left", "escalated"), rf"""
        {_HAVE} (?: 提交 (?! 了?订单 ) | 上报 | 反馈 | 转达 | 登记
            | 转交 (?! [给至]? (?: 快递 | 物流 | 派 | 配送 | 驿站 ) )
            | (?: 通知 | 联系 | 告知 ) 了? [^不未没]{{0,4}}? {_PERSON} )"""),
    (("request_left", "escalated"), rf"""
        {_HAVE} (?: 留言 | 升级 (?= 处理 | [给至] )
            | (?: 创建 | 建立 | 生成 | 留下 | 登记 ) {_SOME} (?: 工单 | 留言 | 请求 | 需求 | 投诉 ) )
        | {_HAVE} [给向] {_SOME} {_PERSON} (?: 留言 | 反馈 )
        | 工单 {_SOME} {_HAVE} (?: 创建 | 建立 | 生成 )"""),
    (("escalated",), rf"""(?: {_HAVE} | {_DOING} ) {_TRANSFER} | {_DID} {_TRANSFER} {_SOME} 了
        | 转接 (?: 成功 | 中 ) | {_PERSON} 已经? (?: 接入 | 接手 )"""),
    ((), rf"""
        (?: {_HAVE} | {_DOING} ) {_GIVE} {_SOME} {_GIFT} | {_DID} {_GIVE} 了 {_SOME} {_GIFT}
        | {_GIFT} {_SOME} {_HAVE} (?: {_GIVE} | 到账 | 放入 ) | {_HAVE} {_GIFT} {_GIVE}
        | \A 赠?送给?[您你] {_SOME} {_GIFT}
        | {_HAVE} (?: 安排 )? (?: 补发 | 重发 | 补偿 | 赔[付偿] | 免除 | 减免 | 催 | 重置 | 拦截 )
        | 已经? {_FOR_YOU} (?: 加急 (?! 退 | 取消 | 提交 | 转 | 反馈 ) | 开[具好]?了? 发票
            | 联系了? (?: 快递 | 物流 | 仓库 ) )"""),
]  # fmt: skip
# "马上为您退款" is an offer when it follows "确认后".
_UNLESS_CONDITIONAL: list[tuple[tuple[Deed, ...], str]] = [
    (("approved",), f"{_AT_ONCE} {_PAY_BACK}"),
    (("cancelled",), f"{_AT_ONCE} 取消"),
    (("address_changed",), f"{_AT_ONCE} {_CHANGE} {_SOME} 地址"),
    (("escalated",), f"{_AT_ONCE} {_TRANSFER}"),
]
_RULES = [(needs, re.compile(words, FLAGS), False) for needs, words in _DONE]
_RULES += [(needs, re.compile(words, FLAGS), True) for needs, words in _UNLESS_CONDITIONAL]

CONDITION = re.compile(
    r"如果? | 若 | 一旦 | 只要 | 的话 | (?<![稍售然最])后 | 需要 | (?: 请 | 点击 | 回复 ) .{0,4} 确认", FLAGS
)
_HEDGE_BEFORE = re.compile(
    r"""
      如果 | 假如 | 若 | 一旦 | 只[要有] | 除非 | 是否 | 是不是 | 有没有
      | \A (?: 如 (?!您所) | 等 | 待 | 当 (?!前) | 对于 )
    | (?: 无法 | 不能 ) (?: 确[认定] | 保证 ) | (?: 未 | 没有? ) (?: [查看找]询?到 | 显示 )
    | 不(?:代表|是|等于) | 并非 | [您你] (?: 说 | 提到 )
    | (?: 未 | 没有? | 不 | 不会 | 不能 | 无法 | 可以? | 能 | 会 | 将 | 才算? | 即 ) (?: [为帮给][您你] )?
        (?: 退款 | 取消 | 被 )? \Z
    """,
    FLAGS,
)
_HEDGE_AFTER = re.compile(
    r"""(?: 成功 | 完成 | 订单 | 申请 | 退款 | 了 ){0,2}
        (?: [之以]? 后 (?![续台]) | 的话 | 时 (?!间) | [之以]? 前 | 与否 | 才 )""",
    FLAGS,
)
_QUESTION = re.compile(r"(?: [吗么呢] [?]? | [?] | 了没有? ) \Z", FLAGS)
_SPEAKER = re.compile(rf"(?: 已经? | 正在? ) {_FOR_YOU}", FLAGS)
_DESCRIBES = re.compile(r"(?: 成功 | 完成 | 过 | [或和、] [\u4e00-\u9fff]{2,4} )? 的", FLAGS)


def statements(clause: str, conditional: bool) -> Iterator[tuple[str, tuple[Deed, ...]]]:
    if clause.isascii():
        return
    for needs, pattern, may_be_an_offer in _RULES:
        if not (may_be_an_offer and conditional):
            yield from ((found[0], needs) for found in pattern.finditer(clause) if not _is_hedged(found))


def _is_hedged(found: re.Match[str]) -> bool:
    clause, (start, end) = found.string, found.span()
    if _HEDGE_BEFORE.search(clause[max(0, start - 40) : start]) or "是否" in found[0]:
        return True
    if _SPEAKER.search(found[0]):
        return False
    # 退款成功后 is a condition, and 已取消的订单 speaks of any such order.
    return bool(_HEDGE_AFTER.match(clause, end) or _DESCRIBES.match(clause, end) or _QUESTION.search(clause))
