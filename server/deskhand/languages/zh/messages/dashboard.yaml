audit:
  figures_exported: 导出统计数据

error:
  bad_range: 开始日期不能晚于结束日期，且间隔不能超过 {days} 天。

dashboard:
  title: 数据看板
  sections: 栏目
  section: {dashboard: 看板, prompts: 提示词, reports: 报告}
  sample: 示例历史数据。这些会话由演示环境虚构，您自己的会话会计入其中。
  since: 开始
  until: 结束
  show: 查看
  last_days: "{days}天"
  today: 今天
  export: 导出（CSV）
  export_conversations: 导出这些会话（CSV）
  nothing: 这段时间内没有。
  by_day: 每日会话（按开始日期）
  most: "单日最多：{count}"
  conversations: 会话
  escalated: 转人工
  first_reply: 平均首次响应
  staff_reply: 转人工后平均等待
  tokens: Token
  tokens_input: 输入 Token
  tokens_output: 输出 Token
  tool_calls: 工具调用
  model_calls: 大模型调用
  unpriced: 费用未知的大模型调用
  cost: 费用 {cost}
  cost_name: 费用
  unknown: 未知
  at_least: 至少 {cost}
  no_llm: 未使用大模型
  no_price: 部分大模型调用的费用未知：DESKHAND_PRICES 中没有该模型的价格，或模型未返回 token 用量。
  behind: 会话仍在统计中，以下数据尚不完整。请稍后刷新页面。
  counts_conversations: 以下加粗的数字均为会话数，点击可查看对应会话。
  part: "{whole}：{part}"
  times: "（共 {count:,} 次）"
  in_calls: "（{total:,} 次调用中 {count:,} 次）"
  rated: {"0": 否, "1": 是}
  measure: {times: "{figure}（次数）", amount: "{figure}（金额）", replies: "{figure}（回复次数）", seconds: "{figure}（总秒数）"}
  list:
    unknown: 看板上没有这项指标。
    began: "{days}开始的会话：{count:,} 个"
    happened: "{days}出现此情况的会话：{count:,} 个"
    on_day: "{day}"
    on_days: "{first}至{last}"
    times: "共发生 {count:,} 次。"
    erased: "其中 {count:,} 个已删除，不再列出。"
    any_erased: 已删除的会话不再列出。
  failing: 通知未能送达“{name}”。
  see_deliveries: 查看发送记录
  of: "{count} / {total}"
  refunds: 退款原因
  columns: 日期, 指标, 数值
  conversation_columns: 会话, 最近活动, 顾客, 最新消息, 已解决
  ending: {title: 评价与结果, solved: 评价已解决, unsolved: 评价未解决, staff: 转人工，未评价, quiet: 未评价，也无人工回复}
  topic:
    {title: 咨询主题, address: 修改地址, cancel: 取消订单, exchange: 换货, invoice: 发票, off_topic: 与店铺无关,
     trace: 查件申请,
     order_change: 修改订单, orders: 查询订单, other: 其他请求, price_protection: 价格保护,
     questions: 商品与政策, refund: 退款, refund_progress: 退款进度, tracking: 查询物流}
  handoff: {title: 转接流向}
  escalation: {title: 转人工原因, agent: 智能体转出, button: 顾客点击转人工, failure: 处理失败, loop: 智能体反复转接, no_progress: 连续两轮没有进展, topic: 须由人工处理的话题}
  guardrail: {title: 护栏拦截, claims: 回复被拦下, input: 消息被拦截}
  tool_failures: {title: 工具失败}
  turns: {title: 对话轮次, answered: 已答复, blocked: 已拦截, declined: 与店铺无关, escalated: 转人工, failed: 失败}
  fallback: {title: 内置模型接手, budget: 预算已用完, busy: 排队人数过多, failed: 大模型调用失败, resting: 大模型暂停调用}

alert:
  firing: "告警：{title}"
  cleared: "已恢复：{title}"
  over: 已恢复正常。
  long_run: {title: 任务耗时过长, text: "有一轮对话、一份报告或一项已确认的操作已运行 {value:.0f} 分钟。"}
  tool_failures: {title: 工具调用失败增多, text: "最近一小时有 {value:.0%} 的工具调用失败。"}
  tokens: {title: Token 用量超出预算, text: "最近一小时每轮平均消耗 {value:,.0f} 个 token。"}
  completion: {title: 对话完成率下降, text: "最近一小时的完成率为 {value:.0%}。"}
  intervention: {title: 转人工比例过高, text: "最近一小时有 {value:.0%} 的会话转了人工。"}
  review_overdue: {title: 有审批已超时, text: "最早的一笔审批已等待 {value:.0f} 小时。"}
  fallback: {title: 正由内置模型回答, text: "最近十分钟有 {value:.0%} 的轮次由内置模型接手。"}
  to_approve: "待审批：{number}"

opinion:
  title: 关于 {number} 的参考意见
  advice: 由大语言模型撰写，仅供参考。
  for_customer: 顾客一方
  for_shop: 店铺一方
