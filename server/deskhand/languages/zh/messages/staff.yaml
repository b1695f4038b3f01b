staff:
  approve: 批准
  arguments: 参数
  close_request: 标记为已处理
  complete: 已在店铺办理
  decided_by: 处理人
  demo_link: 演示模式下，请打开启动时打印的工作台链接。
  empty: 这里没有待办。
  empty_all: 还没有会话。顾客发来消息后会显示在这里。
  guest: 访客
  hand_back: 交回 AI 客服
  name: 名称
  newer: 上一页
  no_account: 还没有账号？请在服务器上运行：
  older: 下一页
  password: 密码
  pick: 选择一个会话，查看内容和处理轨迹。
  placeholder: 回复顾客，AI 客服将不再作答
  queues: 队列
  reject: 拒绝
  reject_reason: 原因（顾客可见）
  result: 结果
  review_rule: 送审原因
  doubt: 另请核对
  sign_in: 登录
  title: 客服工作台
  to_pay: 请在店铺后台为订单 {order} 退款{amount}，然后标记完成。
  to_do: 请先在店铺后台办理，再在这里勾销。
  tokens: 输入 {input} 词元，输出 {output}
  queue: {all: 全部, failed: 失败, mine: 我的, snoozed: 已暂缓, unknown: 结果不明, requested: 待办理, requests: 请求, review: 待审批, stuck: 等待店铺系统, unsettled: 待核对, waiting: 等待人工}
  status: {resolved: 已解决, assistant: AI 接待中, staff: 人工接待中, waiting: 等待人工}
  escalation: {agent: 由智能体转交, button: 顾客点击了转人工, failure: 处理失败, loop: 智能体反复转交, no_progress: 连续两轮没有进展, topic: 须由人工处理的话题}
  acknowledge: 已知悉，移出列表
  alerts: 有新工作时响铃并通知
  also_here: 也在此会话中：{names}
  amount: 退款金额
  approve_less: 按较低金额批准
  assigned: "{author} 将会话分配给 {name}"
  assignee: 负责人
  erased: 已删除的会话
  freed: 负责人的账号已停用，会话已取消分配
  new_work: 工作台有新的待办
  nobody: 未分配
  note: 内部备注
  note_placeholder: 仅工作人员可见的备注
  open_work: 仍有卡片待处理
  original: 原文
  overdue: 已超时
  resolve: 解决
  saved_reply: 快捷回复
  took: "{author} 接手了会话"
  translate: 译成顾客的语言
  translating: 正在翻译…
  translation: 译文
  translation_failed: 未能得到可靠的译文。
  unassigned: "{author} 取消了分配"
  search:
    agent: 智能体
    any: 不限
    clear: 清除
    filters: 筛选
    flag: 异常
    flags: {error: 出错, guardrail: 触发护栏}
    label: 搜索会话
    nothing: 没有符合条件的会话。
    only_of: 仅显示 {name} 负责的会话。
    only_unassigned: 仅显示无人负责的会话。
    outcome: 结果
    rating: 评价
    since: 开始日期
    submit: 搜索
    until: 截止日期
  customer:
    brief: 摘要
    contact: 所留联系方式
    not_sent_on: 回复和审核结果只显示在会话中。如果顾客已离开，请自行联系。
    add_contact: 添加联系方式
    change_contact: 更正联系方式
    new_contact: 邮箱或电话
    save_contact: 保存
    earlier: 其他会话
    erase: 删除本会话
    erase_sure: 确定永久删除本会话吗？
    id: 顾客编号
    none: 无
    offer: 发给顾客确认
    on_order: 订单上的联系方式
    orders: 订单
    privacy: 导出或删除这位顾客的数据
    refunds: 退款记录
    title: 顾客
    tried: 已尝试
    unverified: 访客。登录后才会显示其订单。
    wants: 诉求
  trace:
    cost: 费用 {cost}
    export: 导出轨迹（JSON）
    input: 输入
    input_output: 输入 · 输出
    instructions: 指令
    link: 本轮的链接
    output: 输出
    prompt: 提示词 {version}
  keys:
    title: 键盘快捷键
    move: 列表中的下一条、上一条；回车打开
    note: 内部备注
    saved: 快捷回复
    search: 搜索
    resolve: 解决
    leave: 离开输入框
    snooze: 暂缓
    select: 选中当前行
    help: 显示本列表
  tried:
    decline_off_topic: 按无关话题婉拒
    leave_request: 登记请求
    list_orders: 列出订单
    list_variants: 查询规格
    propose_exchange: 换货
    look_up_order: 查询订单
    propose_address_change: 修改地址
    propose_cancellation: 取消订单
    propose_refund: 退款
    refund_progress: 查询退款进度
    search_articles: 查找文章
    read_article: 阅读文章
    quote_refund: 试算退款
    withdraw_proposals: 作废卡片
    track_parcel: 查询物流
    return_details: 说明如何寄回
    add_return_parcel: 登记退货快递单号
    withdraw_return: 取消退货
  shop_said: 店铺系统答复
  refused:
    already_cancelled: 此前已取消
    already_refunded: 此前已申请
    already_shipped: 已发货
    amount_changed: 金额已变化
    bad_arguments: 助手的调用有误
    bad_tracking_number: 不是快递单号
    exchange_pending: 还有换货未办完
    excluded: 商品不支持无理由退货
    free_item: 该商品没有付款
    in_transit: 仍在运输途中
    no_article: 没有找到
    no_orders: 没有订单
    no_refund: 没有记录
    no_return: 没有进行中的退货
    no_variants: 没有规格记录
    not_offered: 店铺不提供该方式
    not_paid: 未付款
    not_shipped: 尚未发货
    not_the_return_parcel: 不是退货包裹的单号
    nothing_left: 扣除退货费用后没有可退金额
    order_not_found: 未找到订单
    out_of_stock: 缺货
    remedied: 该商品已处理过
    return_stands: 这些商品已在退货中
    return_unconfirmed: 卡片尚未确认
    shop_down: 店铺系统无响应
    sign_in: 未登录
    status_unknown: 状态未知
    step_first: 先告知了包裹状态
    tool_failed: 工具拒绝了请求
    unavailable: 店铺系统无响应
    unsuited: 与原因不符
    window_closed: 超过退货期限
    withdrawal_needs_code: 需要验证码
    withdrawal_unconfirmed: 已请顾客确认
