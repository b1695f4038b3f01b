audit:
  report_approve: 批准报告
  report_begun: 生成报告
  report_discard: 放弃报告
  report_set_up: 修改报告的定时或接收方
  report_without_text: 仅发送报告数据

error:
  bad_period: 报告最多涵盖 {days} 天，开始日期不能晚于结束日期，也不能晚于今天。月度复盘需要完整的一个月。
  no_question: 请输入问题。
  report_decided: 这份报告已不在待审批状态，请刷新页面。
  too_many_reports: 已有 {count} 份报告正在生成，请等其中一份完成。
  unknown_report: 没有这份报告。系统只保留最近的报告。

reports:
  title: 报告
  kind: {daily: 日报, weekly: 周报, monthly: 月度复盘, question: 专题报告}
  ask: 提一个问题
  example: 退款为什么增加了？
  first: 开始
  last: 结束
  research: 开始调研
  no_llm: 尚未配置大模型，提问只会得到表格和图表，没有文字解答。
  send: 发送给接收方
  recent: 最近的报告
  empty: 还没有报告。
  when: {daily: "每天 {at}", weekly: "每{weekday} {at}", monthly: "每月 {day} 日 {at}"}
  "off": 未定时
  nobody: 无接收方
  for: {daily: 日期, weekly: 一周的最后一天, monthly: 该月的任意一天}
  run_now: 立即生成
  set_up: 设置
  scheduled: 定时生成
  weekday: 星期
  day_of_month: 每月几日
  at: 时间（{zone}）
  recipients: 接收方
  add_destination: 添加接收方
  by_itself: 自动发送，大模型撰写的文字无需审批
  by_schedule: 定时生成
  status: {running: 生成中, waiting: 待审批, sending: 发送中, done: 已完成, discarded: 已放弃, failed: 失败}
  working: 正在生成，您可以离开此页面。
  failed: 本次生成失败（{error}），详情见服务器日志。
  faults: 这段文字未通过审核。数字没有出处的句子已被删去。
  decide: 以下文字由大模型撰写，在您决定之前不会发送。
  approve: 批准
  approve_and_send: 批准并发送
  without_text: 仅发送数据
  discard: 放弃
  decided: {approve: "{who} 已批准", without_text: "{who} 选择仅发送数据", discard: "{who} 已放弃"}
  by_llm: 由大模型撰写
  sources: 资料来源
  highest: "最高：{value}（{day}）"
  steps: 步骤
  spent: "智能体运行 {calls} 次 · {tokens:,} 个 token"
  tokens: "{tokens:,} 个 token"
  cost: "费用 {cost}"
  step: {working: 进行中, stopped: 未完成, trouble: 已完成，但有缺失, finished: 已完成}
  work:
    orders: 订单，{subject}
    support: 客服数据，{subject}
    plan: 第 {subject} 轮规划
    research: 调研：{subject}
    draft: 第 {subject} 稿
    review: 审核第 {subject} 稿

report:
  heading:
    daily: {period: 当日, before: 前一日, last_year: 去年同日}
    weekly: {period: 本周, before: 前一周, last_year: 去年同期}
    monthly: {period: 当月, before: 前一月, last_year: 去年同月}
    question: {period: 本期, before: 上期, last_year: 去年同期}
  change: 变化
  same: 持平
  from_zero: 从零增长
  missing_figure: 缺失
  no_region: 未填地区
  other_regions: 其他地区
  how_many: "{what} 笔数"
  how_much: "{what} 金额"
  counted: "{what}：{count:,} 次"
  table:
    totals: 本期下单的订单及其销售额与累计退款
    orders: 各地区订单数
    sales: 各地区销售额
    refunds: 各地区退款额
    support: 客服
    stops: 会话停在何处
    topics: 咨询主题
    escalations: 转人工原因
    desk_refunds: 经 Deskhand 完成的退款
    items: 各商品退款笔数
  measure:
    orders: 订单数
    cancelled: 已取消订单
    refunded_orders: 有退款的订单
    sales: 销售额
    refunds: 退款额
    conversations: 会话数
    ending|solved: 评价已解决
    ending|unsolved: 评价未解决
    ending|quiet: 未评价，也无人工回复
    escalated: 转人工
    finished: 无需人工即办结
    first_reply: 平均首次响应（秒）
  chart: {sales_by_day: "每日销售额（{currency}）", sales_by_region: "各地区销售额（{currency}）", conversations: 每日会话数}
  summary:
    orders: "订单 {count} 笔{change}。"
    no_orders: 没有订单。
    orders_missing: 未能读取订单。
    sales: 销售额 {sales}，退款 {refunds}。
    support: 会话 {conversations} 个，评价已解决 {solved} 个，转人工 {escalated} 个。
    quiet: 没有新会话。
  anomalies: 异常
  no_anomalies: 已读取的数据中未发现异常。
  moved: "{what}：本期 {now}，上期 {base}（{change}）。"
  odd_day: "{day}的{what}为 {count:,}，平日为 {usual:,}。"
  orders_in: "{region}订单数"
  failures: 最常见的失败
  no_failures: 没有。
  failure:
    tool: 工具 {tool} 调用失败
    model_failures: 大模型调用失败
    turns|failed: 对话处理失败
    guardrail|claims: 回复被事实核查拦下
    escalation|loop: 智能体反复转接
    escalation|no_progress: 连续两轮没有进展
    ending|unsolved: 顾客评价未解决
  note:
    against: 对比期间为 {before} 和 {last_year}。
    counts: "订单按店铺时区的下单日期统计，没有日期的订单不计入。销售额是这些订单的实付金额，未扣除退款。\
      退款额是同一批订单至今已退的金额，因此较早期间的退款累积得更久。已取消的订单不计入两者。\
      经 Deskhand 完成的退款按完成日期统计。"
    today: 今天尚未结束，当天的数据不完整。
    no_llm: 尚未配置大模型，因此没有文字解答。
    no_text: 大模型没有给出可用的文字，本报告只有数据。
  source:
    tables: 本报告的表格
    orders: 订单，{period}
    support: 客服数据，{period}
    conversations: 会话，{period}
    matching: 含“{words}”的会话，{period}
    articles: 关于“{words}”的文章
  cause:
    failed: 缺失：{source}。尝试两次均未能读取。
    slow: 缺失：{source}。尝试两次均超时。
    not_offered: 缺失：{source}。店铺后端不支持按日期列出订单。
    too_many: 缺失：{source}。某一天的订单超出了可读取的数量。
    too_old: 缺失：{source}。没有 read_all_orders 权限时，Shopify 只提供近期订单。
  nothing_found: 没有找到内容。
  only_latest: 以下数据只统计最近的 {count} 个会话。
  by_llm: （由大模型撰写，其中的数字已与资料来源核对。）
  llm: {budget: 大模型预算已用完。, no_answer: 大模型没有回答。, unreadable: 大模型的回答两次均无法解析。}
  fault:
    serious: 严重
    minor: 轻微
    none: 没有问题。
    no_ground: “{words}”没有出处。
    no_verdict: 审核未给出结论。
    too_long: 超过了 {length} 个字符。
  notice:
    failed: {title: "生成失败：{title}", text: 这份报告未能生成。管理员可在“报告”页面查看原因并重新生成。}
    waiting: {title: "待审批：{title}", text: 这份报告的文字由大模型撰写，管理员批准后才会发送。}
