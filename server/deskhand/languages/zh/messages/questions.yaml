question:
  separator: ，
  label:
    items: 商品
    message: 您的问题
    need: 您的需求
    order: 订单
    quantity: 数量
    reason: 原因
    variant: 规格
  need:
    address: 修改地址
    cancel: 取消订单
    exchange: 换货
    other: 其他问题
    person: 转人工客服
    product: 咨询商品
    return: 退货或反映问题
    track: 查询物流
  prompt:
    first: 请问需要什么帮助？
  fault:
    long: 内容太长。
    missing: 这一项必填。
    not_offered: 这不是可选的选项。
    several: 只能选一项。
    unknown: 这个问题没有这一项。

error:
  bad_answer: "{label}（{field}）：{fault}"
