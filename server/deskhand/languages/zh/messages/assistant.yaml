say:
  apology: 抱歉，这个问题我没能处理好。
  away: 人工客服现在不在线，将于{when}回来，届时会在这里回复您。您也可以在下方留下联系方式。
  blocked: 这个请求我无法处理。我可以帮您处理您本人的订单、退款和物流，或解答店铺相关问题，您也可以转人工客服。
  code_needed: 为确认是您本人，需要先输入验证码。请点击卡片上的**确认**获取验证码。
  confirm_each: 请在每张卡片上分别确认。
  danger: 非常抱歉。请先停止使用该商品；如果有人受伤或有危险，请立即拨打急救电话。
  declined: 抱歉，这个问题超出了我的服务范围。我只能处理与本店有关的事。
  dismissed: 好的，订单保持不变。
  escalated: 已为您请人工客服加入，他们会在这里回复。等待期间您可以继续留言。
  no_progress: 抱歉，我一直没能帮上忙。
  no_promise: 这件事我无法自行承诺。
  see_card: 这是可以为您办理的方案，目前还没有执行。
  shop_down: 订单系统暂时没有响应，这次确认还未生效。请稍后点击卡片上的**确认**。
  too_late: 订单 {order} 的申请（编号 {number}）您已确认，我无法自行取消。如果工作人员没有拦下，它仍可能继续办理。
  too_late_done: 订单 {order} 的申请（编号 {number}）已经办理完成，我无法取消。
  withheld: 抱歉，这个问题我给不出可靠的答复。
  state:
    dismissed: 这个方案已作废，没有做任何处理。如果您仍然需要，再告诉我一次即可。
    done: 编号 {number} 的申请已经办理完成。
    executing: 好的，已收到您的确认。编号是 {number}，进度请看卡片。
    expired: 抱歉，现在已无法办理，原因请看卡片。
    failed: 抱歉，编号 {number} 的申请未能办理，原因请看卡片。
    proposed: 订单情况有变，金额也随之变化。目前还没有做任何处理。
    rejected: 抱歉，编号 {number} 的申请未通过审核，不会办理。
    requested: 编号 {number} 的申请已提交，等待工作人员办理。
    review: 好的。这笔申请需要人工审核，结果会显示在这里。编号是 {number}。
    unknown: 编号 {number} 的申请是否办成，工作人员正在核实，结果会显示在卡片上。
  waiting: 卡片上的方案目前还没有执行。如需办理，请点击卡片上的**确认**，或回复“确认”再次查看。
  withdrawn: 之前的方案不再办理，没有做任何处理。
  yes_needed: 目前还没有执行，只回复“好的”不会办理。如果不需要，请回复“不用了”。

handoff:
  unstated: 更适合由这个智能体处理
  billing: 反映扣款有误
  cancel: 想取消订单
  change_address: 想修改收货地址
  change_order: 想修改订单
  exchange: 想换货或维修
  invoice: 需要发票
  list_orders: 想查看自己的订单
  look_up: 询问订单情况
  not_received: 反映没有收到包裹
  off_topic: 与店铺无关
  policy: 咨询店铺政策
  price_protection: 申请价格保护
  product: 咨询商品
  refund: 想退款或反映商品问题
  progress: 询问申请的进展
  stock: 咨询商品
  refund_progress: 查询退款进度
  technical: 遇到技术问题
  track: 查询物流

built_in:
  about: 我是本店的自动客服，不是真人。我可以查订单、查物流、办理退款和取消，也可以查找帮助文章。
  acknowledge: 好的。还有什么可以帮您的吗？
  article: "根据《{title}》：\n\n{text}"
  goodbye: 再见，感谢您的光临。
  greeting: 您好，我在。订单、退款、物流和店铺问题都可以问我。请问需要什么帮助？
  list_orders: 这是您最近的订单，点选即可查看详情。
  leave_request: 已为您登记并转交工作人员，他们会在本会话中答复您。
  praise: 您满意就好！还有什么可以帮您的吗？
  take_back: 明白。只要您不在卡片上确认，订单就不会有任何变动。
  thanks: 不客气！还有什么可以帮您的吗？
  too_many: 一条消息我只能处理这么多，其余的请再发一次。
  unclear: 抱歉，我不确定您是否要办理卡片上的方案。如果不需要，请回复“不用了”。
  dissatisfied: 抱歉没能帮到您。
  noted: 谢谢。您在这里上传的内容，人工客服都能看到。
  contact_kept: 谢谢，这个联系方式已转给人工客服。
  still_waiting: 已经为您转人工客服，您在这里的留言他们都会看到。
  no_such_order: 没有与该订单号和邮箱或电话都相符的订单，请核对。
  photo: 收到您的照片了。我看不了图片，但工作人员可以，照片会保留在本会话中。
  see_card: 这是可以为您办理的方案，目前还没有执行。
  order:
    cancelled: 订单 {order} 已取消，金额 {total}。
    delivered: 订单 {order} 已签收，金额 {total}。
    paid: 订单 {order} 已付款，正在等待发货，金额 {total}。
    refunded: 目前的退款合计 {amount}。
    shipped: 订单 {order} 正在运输途中，金额 {total}。
    unknown: 查到了订单 {order}，金额 {total}，但我不清楚它是否已发货。
    unpaid: 订单 {order} 还未付款，金额 {total}。
  parcel:
    cancelled: 订单 {order} 已取消，没有包裹。
    carrier: 承运方是 {carrier}。
    delivered: 订单 {order} 显示已签收。
    delivered_on: 订单 {order} 已于**{day}**签收。
    expected: 预计**{day}**送达。
    latest: 最新动态（{day}）：{text}。
    no_date: 快递公司还没有给出送达日期。
    number: 运单号是 {number}。
    overdue: 原预计{day}送达，目前有所延误。
    paid: 订单 {order} 已付款，还未发货，暂时没有物流信息。
    shipped: 订单 {order} 正在运输途中。
    unknown: 查到了订单 {order}，但我不清楚它是否已发货，可以请人工客服核实。
    unpaid: 订单 {order} 还未付款，尚未发货。
    untracked: 我这里没有它的物流详情。
  progress:
    address: 订单 {order} 的地址修改申请（编号 {number}）
    arrives: 款项预计{days}个工作日内到账，即{day}前。
    cancellation: 订单 {order} 的取消申请（编号 {number}）
    done: "{what}已完成。"
    exchange: 订单 {order} 的换货申请（编号 {number}）
    tool: 订单 {order} 的申请（编号 {number}）
    executing: "{what}正在处理。"
    failed: "{what}未能办理。"
    in_shop: 订单 {order} 已退款 {amount}。
    paid_cancellation: 订单 {order} 的取消申请（编号 {number}，金额 **{amount}**）
    proposed: "{what}还未提交，请在卡片上确认。"
    refund: 订单 {order} 的 **{amount}** 退款（编号 {number}）
    rejected: "{what}未通过审核。"
    reason: 原因见该申请的卡片。
    so_far: 该订单的累计退款金额为 **{amount}**。
    requested: "{what}已提交，等待工作人员办理。"
    review: "{what}正在等待人工审核。"
    unknown: "{what}的结果有待工作人员核实。"
  proposal:
    address: 订单 {order} 还未发货，可以改寄到卡片上的地址。
    cancel: 订单 {order} 还未发货，可以取消，并可退回 **{amount}**。
    cheaper: 可退差价 **{amount}**。
    dearer: 需补差价 **{amount}**。
    exchange: 订单 {order} 可以换货。
    new_items: 换成：{items}。
    cancel_unpaid: 订单 {order} 可以取消。它还未付款，所以不涉及退款。
    other: 这是订单 {order} 可以办理的方案。
    items: 涉及商品：{items}。
    refund: 订单 {order} 可以申请退款 **{amount}**。
    review: 您确认后，还需要工作人员审核。
    send_back: 商品退回后才会退款。
    share: 无理由退货按实付金额的{share}计算。
  refusal:
    already_cancelled: 订单 {order} 此前已取消。如果您认为还有款项未退，我可以请人工客服核实。
    already_refunded: 订单 {order} 的这部分没有可再申请的金额了。
    already_shipped: 订单 {order} 已经发货，无法取消或修改地址。您收到后可以申请退货。
    exchange_pending: 订单 {order} 还有未完成的换货，我无法直接取消。
    in_transit: 订单 {order} 正在运输途中，收到后可以申请换货。
    out_of_stock: 抱歉，这个规格暂时缺货。
    excluded: 抱歉，订单 {order} 中的这件商品不支持无理由退货。
    free_item: 订单 {order} 的这件商品没有付款，所以没有可退的金额。
    no_article: 没有找到能回答这个问题的文章。
    no_orders: 您的账户下没有查到订单。
    no_refund: 没有查到相关的退款记录。如需退款，请告诉我商品和原因。
    no_variants: 这件商品没有查到其他尺码或颜色。
    not_paid: 订单 {order} 还未付款，没有可退的金额。
    order_not_found: 您的账户下没有查到这个订单，请核对一下编号。
    other_order: 目前我只能查看您已验证的那个订单。如需查询其他订单，请把订单号和下单时的邮箱或电话一起发给我。
    shop_down: 抱歉，订单系统暂时没有响应。
    prove_order: 查询或办理订单前需要确认您的身份。请发送订单号和下单时的邮箱或电话，或点击**查找我的订单**。
    sign_in: 查询或办理订单前需要确认您的身份。请发送订单号和下单时的邮箱或电话，或点击**查找我的订单**，也可以登录。
    status_unknown: 我不清楚订单 {order} 是否已发货，无法直接为您办理。
    unavailable: 抱歉，现在无法办理。
    window_closed: 抱歉，无理由退货须在签收后{days}天内申请，订单 {order} 已超过期限。
