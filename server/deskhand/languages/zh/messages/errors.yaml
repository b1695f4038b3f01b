error:
  already_decided: 这件事刚刚已由其他人处理。
  amount_changed: 金额有变化，请确认新的方案。
  bad_event_id: 事件编号格式不正确。
  bad_name: 名称须为1至60个文字、数字或空格。
  bad_request: "请求无效。{faults}"
  bad_token: 令牌无效。
  costly_photo: 这张图片过于复杂，无法打开。请换一张较小的图片，或发送截图。
  customer_only: 只有顾客本人可以答复方案。
  empty_message: 请先输入内容。
  expired_token: 令牌已过期，请重新登录。
  long_message: 这条消息有{length}个字，上限是{limit}个，请缩短后再发。
  name_taken: 已有名为 {name} 的账号。
  no_identity_secret: 令牌无效。使用顾客令牌须先设置 DESKHAND_IDENTITY_SECRET。
  old_link: 登录链接已过期，重新启动演示即可获得新链接。
  other_customer: 这属于另一位顾客。
  other_site: 这个表单来自其他网站，未予处理。
  proposal_closed: 该方案已失效或已处理。
  question_closed: 这个问题已经结束，请在下方继续。
  server_error: 我们这边出了点问题，请重试。
  short_password: 密码至少需要{length}个字符。
  shop_down: 店铺的订单系统暂时没有响应。请稍后重试，或转人工客服。
  sign_in: 请先登录。
  staff_only: 此操作需要 API 密钥。
  staff_sign_in: 登录已失效，请重新登录。
  store_down: 客服系统暂时不可用，请稍后重试。
  too_frequent: 操作太频繁，请{seconds}秒后再试。
  too_large: 内容太大，无法发送。
  unknown_article: 没有这篇文章。
  unknown_conversation: 没有这个会话，请检查链接是否完整。
  unknown_order: 没有这个订单。
  unknown_page: 页面不存在。
  unknown_proposal: 没有这个方案。
  wrong_password: 名称或密码不正确。
  wrong_status: 现在无法这样操作：方案的状态是“{status}”。
  admin_only: 只有管理员可以这样操作。
  bad_address: 请填写完整的新地址。
  bad_amount: 请填写大于零且小于 {most} 的金额，只写数字，例如 120.50。
  bad_contact: 请填写邮箱或电话号码。
  bad_holiday: “{text}”不是日期或日期范围。请写成 2027-01-01，或 2027-02-05 至 2027-02-12。
  bad_hours: “{text}”不是时间段。请写成 09:00-18:00。
  decided_by: "{name} 已经处理过了。"
  huge_photo: 图片超过{megapixels}00万像素，请换一张小一些的。
  large_photo: 图片超过 {megabytes} MB，请换一张小一些的。
  last_admin: 至少要保留一名管理员。
  no_items: 请至少选择一件商品。
  no_reason_given: 请填写原因，顾客会看到。
  no_title: 请填写标题。
  not_a_photo: 这个文件不是 PDF 或图片（JPEG、PNG、WebP、HEIC、AVIF），或者已经损坏。
  not_the_same_id: 要删除这位顾客，请再输入一次查找的内容。
  paid_since: 顾客在确认后支付了 {amount}。请先拒绝，再重新发起取消。
  stale_form: 您打开本页后，其他人修改了这些设置。请在新标签页中重新打开查看。
  stale_page: 本页来自之前的登录，请刷新后重试。
  title_taken: 已有标题为“{title}”的条目。
  too_many_photos: 每个会话最多上传{limit}张图片。
  translation_changed: 译文改动了数字或链接，消息未发送。请重试，或不经翻译直接发送。
  translation_failed: 翻译失败，消息未发送。请重试，或不经翻译直接发送。
  unknown_account: 没有名为 {name} 的有效账号。
  unknown_customer: 没有这位顾客的任何数据。
  unknown_photo: 没有这张图片。
  bad_limit: “{text}”不是有效的金额，请写成 1500 或 1500.00。
  code_needed: 请点击卡片上的“确认”获取验证码。
  code_not_sent: 验证码发送失败，请重试或转人工。
  no_such_order: 没有与该订单号和邮箱或电话都相符的订单，请核对。
  origin_not_allowed: "{origin} 未获准显示本客服窗口。管理员可在“设置 · 品牌与挂件”中添加。"
  wrong_code: 验证码不正确或已过期。请核对，或再次点击“确认”可获取新的验证码。
