kinds:
  refund:
    name: 退款
    done: 已退款
    confirm: 要为订单 {order} 申请这笔退款吗？请点击**确认**，或回复“确认”。
    offer: 发起退款
  cancel:
    name: 取消订单
    done: 已取消
    confirm: 要取消订单 {order} 吗？请点击**确认**，或回复“确认”。
    offer: 发起取消
  address:
    name: 修改地址
    done: 已修改
    confirm: 要修改订单 {order} 的地址吗？请点击**确认**，或回复“确认”。
    offer: 发起改址
  exchange:
    name: 换货
    done: 已换货
    send_back: 请先寄回商品，我们收到后即办理换货。
    confirm: 要为订单 {order} 办理这次换货吗？请点击**确认**，或回复“确认”。
  tool:
    name: 申请
    done: 已完成
    confirm: 要按卡片上的内容办理吗？请点击**确认**，或回复“确认”。

proposal:
  approved: 审核已通过。
  address: 新地址
  arrival: 到账
  arrives_by: "{day}前"
  arrives_within: "{days}个工作日内"
  arrives_after: 退款发出后{days}个工作日内
  confirm: 确认
  dismiss: 不用了
  items: 商品
  needs_review: 您确认后将由工作人员审核。
  note: 客服说明
  asked: 申请金额
  proposed_by: 发起人
  number: 编号
  order: 订单
  reason: 原因
  send_back: 请先寄回商品，我们收到后即退款。
  await_goods: 请在收到退回的商品后再批准。
  share: 退还{percent}%
  sign_in: 登录后才能确认。
  part:
    discount: 优惠
    earlier: 此前已退
    fee: 退货手续费 {percent}%
    other: 运费及其他费用
    reduced: 工作人员核减
    shipping: 运费
    tax: 税费
    unpaid: 未收取部分
  status:
    dismissed: 已放弃
    executing: 处理中
    expired: 已失效
    failed: 未能办理
    proposed: 待确认
    rejected: 未通过
    requested: 已提交
    review: 审核中
    unknown: 核实中
  meaning:
    requested: 等待工作人员办理。
    review: 工作人员正在审核。您可以继续咨询，结果会显示在这里。
    unknown: 工作人员正在核实是否办理成功。
  rule:
    address: 尚未发货
    exchange: 更换规格
    tool: 顾客在会话中提出
    no_reason: 无理由退货
    late_return: 超期无理由退货
    not_paid: 尚未付款
    missing_item: 少发商品
    not_received: 未收到包裹
    not_shipped: 尚未发货
    other: 其他原因
    quality: 质量问题
    swap: 发货前更换规格
    wrong_item: 发错货
  cause:
    already_cancelled: 订单在此期间已取消。
    already_refunded: 该订单的另一笔售后已涵盖了它。
    already_shipped: 订单在此期间已发货。
    amount_changed: 金额或条件在此期间有变化。
    exchange_pending: 该订单还有未完成的换货。
    in_transit: 订单已在此期间发货。
    out_of_stock: 该规格已缺货。
    free_item: 该商品没有付款。
    erased: 顾客资料已删除。
    excluded: 该商品已不支持无理由退货。
    not_paid: 该订单还未付款。
    order_not_found: 已查不到该订单。
    reason_needed: 订单在此期间已发货，请重新申请。
    replaced: 已被新的方案取代。
    shop_refused: 店铺系统拒绝了这项操作，工作人员会跟进。
    status_unknown: 订单状态已无法确认。
    too_old: 未及时确认，请重新申请。
    window_closed: 退货期限在此期间已过。

staff:
  rule:
    after_restore: 店铺已退过该订单的一部分，而恢复备份后可能丢失了记录，请确认退的不是这些商品
    as_offered: 卡片已告知顾客需要人工审核，当时的送审原因现已不存在
    currency_changed: 上次退款后订单的币种变了，请核对还能退多少
    lines_changed: 上次退款后订单的商品有变动，请确认上次退的不是这些商品
    part_paid: 实付金额少于订单总额，请核对其中有多少是这些商品的
    refunded_in_shop: 店铺已退过该订单的一部分，但没有说明是哪件商品，请确认退的不是这些商品
    sums_differ: 订单的商品、优惠、税费和运费与总额对不上，请核对金额
    unclear_line: 该商品在订单中有多行且优惠不同，请确认是哪一行
    unsettled: 订单的已退款金额与这里的退款对不上，请核对金额
    customer_limit: 超过该顾客的当日限额
    daily_limit: 超过店铺的当日限额
    late_claim: 质量问题申请已超期
    late_return: 退货已超过期限
    late_exchange: 换货已超过退货期限
    tool: 会产生变更的 MCP 工具
    no_delivery_date: 订单没有签收日期，请按其他日期核对是否超期
    no_limit_set: 该币种未设置限额
    missing_item: 少发商品
    not_received: 未收到包裹
    order_limit: 超过单笔订单限额
    other: 政策未涵盖的原因
    after_exchange: 该订单换过货，请核对已付和待补金额
    return_first: 须先退回商品
    unverified: 未验证：访客只提供了订单号和联系方式
    part_of_unshipped: 未发货订单的部分商品

error:
  declined:
    excluded: 该商品不支持无理由退货。如需破例，请选择“其他原因”。
    already_cancelled: 该订单已取消。
    already_refunded: 其中有商品已办理过退款、退货、补发、店铺余额或取消。
    already_shipped: 该订单已发货。
    free_item: 该商品没有付款。
    exchange_pending: 该订单还有未完成的换货，请先完成或驳回。
    not_paid: 该订单还未付款。
    order_not_found: 这不是该顾客的订单。
    reason_needed: 请选择原因。
    status_unknown: 导入的文件没有该订单的状态，请直接在店铺后台办理。
    window_closed: 已超过退货期限。如需破例，请选择“其他原因”。
