audit:
  arrived: 登记退货包裹到达
  parcel_noted: 填写退货快递单号
  label_attached: 添加退货面单
  received: 签收退货

error:
  bad_deduction: 扣款须大于 0 且小于 {most}。如不予退款，请拒绝这笔退货。
  bad_label_link: 面单链接须以 https:// 开头。
  bad_quantities: 请填写每件商品实际收到的数量，最少为 0，最多依次为：{most}。
  bad_tracking_number: 这不是有效的快递单号。单号由 5 到 50 位字母和数字组成，见寄件凭证。
  large_label: 面单不能超过 {megabytes} MB。
  no_deduction_reason: 请填写扣款原因，顾客会看到。
  no_label: 这笔退货没有面单。面单只保留到退货处理完毕。
  not_a_label: 面单须为 PDF，或 PNG、JPEG、GIF、WebP 图片。
  not_a_return: 这不是一笔已确认的退货。
  not_the_return_parcel: 这是订单或我们发货包裹的编号。请填写您寄回包裹的快递单号。
  nothing_received: 至少要收到一件商品。如一件都没有，请拒绝这笔退货。
  nothing_to_pay: 这些商品已没有可退的金额，请改为拒绝这笔退货。
  one_label: 请选择文件或填写链接，二者选其一。
  order_changed: 订单已有变动，无法为部分退货计价。请全部签收，并对缺少的商品扣款。
  return_closed: 这笔退货已结束。
  return_received: 这笔退货的商品已签收。

proposal:
  cause:
    not_sent: 包裹未按时寄出，这笔退货已过期。
    withdrawn: 这笔退货已取消。

returns:
  mail:
    subject: "{shop}：请在{day}前寄出退货 {number}"
    text: 我们还没有收到您的退货 {number}（订单 {order}）的快递单号。请最晚于{day}寄出包裹，并在对话中告诉我们单号。逾期后这笔退货将失效。
  address: 退货地址
  announced: 待收退货：{number}
  arrived: 已到货，稍后验收
  carrier: 快递公司（选填）
  correct: 修改单号
  deducted: 扣款：{reason}
  deduction: 扣款
  deduction_reason: 扣款原因（顾客可见）
  delivered: 快递显示已签收
  find: 退货编号、订单号或快递单号
  how_many: 实际收到几件？
  instructions: 寄回须知
  keep_number: 保存单号
  may_be_late:
    customer: 我们没有该订单的签收日期，可能已超过退货期限。如不确定，请先咨询人工客服再寄出。
    staff: 发货至今已超过退货期限。如确已超期，请在顾客寄出前驳回。
  not_wanted: 请不要寄回商品。如已寄出，请联系人工客服。
  not_returned: 未收到
  parcel: 寄回包裹
  post_by: 最晚寄出
  receive: 签收并批准
  receive_all: 全部签收并批准
  receive_part: 部分签收或扣款
  reminded: 已提醒顾客最晚于{day}寄出。
  reminder: 提醒：请最晚于{day}寄出包裹并告诉我们快递单号，逾期这笔退货将失效。
  send_number: 我已寄出
  sign_in: 登录后可打印退货单或填写快递单号。
  tracking_number: 快递单号
  withdraw: 取消退货
  withdraw_sent: 要取消这笔退货吗？您已告知包裹在寄回途中，取消后将不再为它办理售后。
  withdraw_sure: 要取消这笔退货并留下商品吗？
  stage: {awaiting_return: 待寄回, in_transit: 寄回途中, received: 已收货}
  meaning:
    awaiting_return: 请寄回商品，然后在这里填写快递单号。
    in_transit: 商品到达后客服会验收，结果将显示在这里。
    received: 您的包裹已到达，客服正在验收。
  label:
    attach: 添加面单
    file: PDF 或图片
    link: 或填写链接
    open: 快递面单
    replace: 更换面单
  slip:
    enclose: 请把这张退货单放进包裹。如无法打印，可在纸条上写下 {number} 代替。
    open: 退货单
    print: 打印
    remedy: 售后类型
    title: 退货单
  ask:
    is_it: "{typed} 是您寄回包裹的快递单号吗？"
    it_is: 是的，是退货包裹
    number: 退货 {number} 的快递单号是多少？
    which: 是哪一笔退货？
    withdraw: 要取消退货 {number}（{goods}）吗？商品将由您留下。
    withdraw_sent: 要取消退货 {number}（{goods}）吗？您已告知包裹在寄回途中，取消后将不再为它办理售后。
    withdraw_no: 不，继续退货
    withdraw_yes: 是的，取消退货
  say:
    address: 请寄到：
    awaiting_return: 订单 {order} 的退货 {number} 正在等您寄回商品。
    bad_tracking_number: 这看起来不是快递单号。
    in_transit: 订单 {order} 的退货 {number} 正在寄回途中：{parcel}。到货后卡片上会显示。
    kept: 好的，退货照常进行。
    label: 这是您的[快递面单]({url})。
    latest: 最新动态：{text}。
    address_later: 在这里确认退货后，就会显示退货地址和退货单。
    no_address: 我这里没有退货地址，寄出前请先联系人工客服。
    no_return: 您目前没有待寄回的退货。
    not_sent: 订单 {order} 的退货 {number} 因未按时寄出，已经过期。
    not_the_return_parcel: 这是订单或我们发货包裹的编号。
    noted: 谢谢，快递单号记下了。
    post_by: 请最晚于 **{day}** 寄出。
    received: 订单 {order} 的退货 {number} 的商品已到店，等待验收。
    return_closed: 这笔退货已结束。
    return_received: 这笔退货的商品已到店，无法再更改。
    return_unconfirmed: 这笔退货还需要您先确认，之后卡片上会显示寄回地址。
    slip: 请把[退货单]({url})放进包裹，无法打印的话写上退货编号即可。
    then_number: 寄出后在这里发快递单号即可。
    waived: 您无需再寄回商品。
    withdrawal_needs_code: 为核实身份，需要先输入一次性验证码。请点击卡片上的**取消退货**获取，或联系人工客服。
    withdrawn: 退货 {number} 已取消。订单 {order} 保持不变。

built_in:
  masked_number: 这串数字像银行卡号，所以被隐藏了。如果是退货的快递单号，请在前面加上“快递单号”再发一次。

handoff:
  return_directions: 询问如何寄回退货
  return_sent: 寄回了退货
  return_withdrawal: 想取消退货

question:
  label: {return: 退货, tracking_number: 快递单号, withdraw: 取消退货}

say:
  return_stands: "谢谢。{text}"

staff:
  queue: {returns: 待收退货}
