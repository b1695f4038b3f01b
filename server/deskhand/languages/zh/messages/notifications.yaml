done:
  queued: 已加入发送队列，结果见“最近的发送记录”。

audit:
  channel_added: 添加接收方
  channel_removed: 移除接收方
  channel_unlocked: 重新填写了接收方地址
  channel_tested: 向接收方发送测试
  delivery_retried: 重试发送

error:
  destination_mailbox: 请填写一个邮箱地址，例如 team@example.com。
  destination_name: 接收方名称为 1 到 {length} 个字符。
  destination_name_taken: 已有名为 {name} 的接收方。
  destination_needs_secret: 签名 Webhook 需要填写密钥。
  destination_needs_smtp: 如需发送邮件，请设置 DESKHAND_SMTP_URL 和 DESKHAND_MAIL_FROM。
  destination_takes_no_secret: 这类接收方不使用密钥，请留空。
  destination_url: 请粘贴完整的 Webhook 地址，以 https:// 或 http:// 开头。
  unknown_destination: 该接收方已被移除。
  unknown_delivery: 该发送记录已过期。

notifications:
  title: 通知
  intro: 告警、新的待审批事项和报告会发到这里。每份报告可单独选择接收方。
  empty: 还没有接收方。
  url: Webhook 地址
  locked: 接收方“{name}”的地址和密钥是用另一把加密密钥保存的，消息暂时无法送达。请重新填写，或使用原来的加密密钥（DESKHAND_SECRET_KEY，或原数据目录中的 secret.key）重启 Deskhand。
  new: 新建接收方
  name: 名称
  kind: 类型
  address: Webhook 地址或邮箱地址
  secret: 密钥
  secret_hint: 开启了签名校验的飞书或钉钉机器人会提供密钥。地址和密钥保存后不再显示。
  language: 语言
  send_test: 发送测试
  remove: 移除
  confirm_remove: 移除 {name}？等待发往该接收方的通知将不再发送。
  kinds: {wecom: 企业微信, feishu: 飞书, dingtalk: 钉钉, slack: Slack, email: 邮件, webhook: 签名 Webhook}
  topics: {alerts: 告警, approvals: 新的待审批}
  gets: {alerts: 接收告警, approvals: 接收新的待审批事项}
  test:
    title: Deskhand 测试
    text: "{who} 发送了这条消息，用于检查接收方“{destination}”。"
  deliveries:
    title: 最近的发送记录
    empty: 最近 14 天没有发送记录。
    parts: 共 {parts} 段，已送达 {sent} 段。
    next_try: 下次尝试：{when}。
    retry: 重试
    status: {waiting: 等待中, sent: 已发送, failed: 失败}
  causes:
    address: 地址有误或已停用。
    fault: Deskhand 未能生成或发出这条消息。
    locked: 无法解密该接收方的地址，请在上方重新填写。
    no_answer: 对方没有响应，无法确定是否送达。
    no_smtp: DESKHAND_SMTP_URL 当前未设置。
    not_understood: 对方的响应与这类接收方不符，请检查类型和地址。
    refused: 消息被对方拒绝。
    removed: 接收方已被移除。
    security: 未通过机器人的安全校验，请检查密钥、关键词、IP 白名单和本服务器的时间。
    too_fast: 发送过于频繁，已被对方限流。
    trouble: 对方服务暂时异常。
    unreachable: 无法连接对方服务。
