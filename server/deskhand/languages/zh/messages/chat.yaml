page:
  back: 返回
  close: 关闭
  more: 更多
  new_chat: 新会话
  sign_out: 退出登录
  sorry: 没能完成

chat:
  ai: AI 客服
  attach: 上传图片或 PDF
  away: 人工客服将于{when}回来。
  busy: 人工客服正忙，您仍在排队中。
  contact: 邮箱或电话
  contact_change: 修改联系方式
  contact_changed: 联系方式已改为：{contact}
  contact_noted: "{name} 记下了本次会话的联系方式：{contact}"
  contact_offer: 要先离开？可以留个联系方式
  contact_left: 已留下联系方式：{contact}
  contact_save: 留下联系方式
  link_ended: 本会话的链接已重置
  other_with_staff: 打开您与人工客服的另一个会话
  photo: 顾客上传的图片
  photo_hidden: 一张图片，仅上传者和工作人员可见
  photo_private: 仅您和工作人员可见
  reset_link: 重置本会话的链接
  reset_link_hint: 要重置链接吗？旧链接将无法再打开本会话。
  resolved: "{name} 已将会话标记为已解决"
  uploading: 正在上传…
  built_in: 内置模型
  built_in_hint: 小型分类器加模板，不是大语言模型
  customer: 顾客
  demo: 演示店铺，点选登录：
  guest_masked: 您正以访客身份查看，地址和电话已隐藏。
  handed_back: "{name} 已将会话交回 AI 客服"
  intro: 订单、退款、物流、商品，都可以问。
  llm: 大语言模型
  llm_hint: 由大语言模型作答，经代码核对
  message: 消息
  model_busy: 当前咨询较多，正在为您排队
  new_messages: 有新消息
  not_sent: 未发送。
  offline: 没有发送成功，请检查网络后重试。
  person: 转人工
  person_asked: 已请人工客服加入
  placeholder: 输入消息
  reconnecting: 正在重新连接…
  retry: 重试
  send: 发送
  sending: 发送中…
  signed_in: 已登录：{name}
  source: 帮助文章
  staff: 人工客服
  starter: 退货政策是什么？
  title: 在线客服
  transcript: 会话
  welcome: 有什么可以帮您？
  you: 您
  status:
    resolved: 会话已解决，如有需要可随时留言。
    staff: 人工客服正在为您服务。
    waiting: 正在等待人工客服，期间 AI 客服仍可为您解答。
  question:
    continue: 继续
    edit_address: 修改这个地址
    hidden: （这个问题仅已验证身份的顾客可见。）
    more: 显示其余 {count} 项
    optional: （选填）

question:
  fault:
    none_chosen: 请至少选择一项。

order:
  fees: 附加费
  address: 收货地址
  delivered: 签收
  expected: 预计{day}送达
  paid: 实付
  owed: 待补差价
  owed_how: 此处不会扣款。差价会记为待付，需另行与店铺结算。
  placed: 下单
  sent: 发货
  refunded: 已退款
  total: 合计
  status: {cancelled: 已取消, delivered: 已签收, paid: 待发货, shipped: 已发货, unknown: 状态不明, unpaid: 待付款}

request:
  closed: 已处理
  open: 待处理
  topic: {exchange: 换货或维修, invoice: 发票申请, order_change: 修改订单, other: 其他请求, price_protection: 价格保护}

trace:
  active: 当前
  agents: 智能体
  empty: 转交、护栏判定和工具调用会实时显示在这里。
  busy: 排队等待模型
  fallback: 改由内置模型回答
  fallback_cause: {budget: 预算已用完, busy: 排队人数过多, failed: 大模型调用失败, resting: 大模型连续失败，暂停调用}
  model_call: 调用模型
  model_failed: 调用模型失败
  question: 向顾客提问
  running: 进行中
  title: 处理轨迹
  guardrail: {claims: 事实核对, input: 输入护栏}
  passed: 通过
  stopped: {claims: 已拦下, input: 已拦截}
  tool_failed: 失败
  outcome: {answered: 已答复, blocked: 已拦截, declined: 无关话题, escalated: 转人工, failed: 失败, superseded: 已中止}

rating:
  comment: 还有什么想说的吗？（选填）
  get_help: 请人工客服处理
  question: 问题解决了吗？
  solved: 已解决
  thanks: 感谢您的反馈
  title: 顾客评价
  unsolved: 未解决

done:
  new_link: 本会话已换用新链接，旧链接已失效。

error:
  owners_question: 只有顾客本人才能回答这个问题。
