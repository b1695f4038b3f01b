done:
  order_found: 已找到订单，现在可以咨询了。

guest:
  another: 其他订单
  code_sent: {email: 验证码已发送到订单上的邮箱，请在此输入。, phone: 验证码已发送到订单上的手机，请在此输入。}
  code_subject: "{shop} 验证码"
  code_submit: 验证
  code_text: "{code} 是您在 {shop} 变更订单 {order} 的验证码，{minutes}分钟内有效。如非本人操作，请忽略，切勿告诉他人。"
  contact: 订单上的邮箱或电话
  find: 查找我的订单
  for_staff: 提供了订单 {order} 的编号和联系方式
  order: 订单号
  submit: 查找
  viewing: 订单 {order}

audit:
  brand_changed: 修改品牌或挂件
  policy_changed: 修改退款政策

settings:
  setup:
    title: 开始使用
    doctor: 如需检查存储、模型和邮件，请在服务器上运行：
    done: 已完成
    optional: 可选
    to_do: 待完成
    step:
      articles: {title: 添加帮助文章, hint: 可以手写，也可以导入现有的帮助页面。AI 客服只依据这些文章作答。}
      codes: {title: 发送验证码, hint: 设置 DESKHAND_SMTP_URL 或 DESKHAND_SMS_WEBHOOK。在此之前，访客的变更申请都交由人工审核。}
      country: {title: 选择店铺所在国家或地区, hint: 据此建议币种、时区和退款政策，访客也才能凭电话号码找到订单。}
      identity: {title: 识别已登录的顾客, hint: 设置 DESKHAND_IDENTITY_SECRET，并由店铺网站签发令牌。在此之前，顾客需提供订单号和联系方式。}
      model: {title: 接入大语言模型, hint: 设置 OPENAI_API_KEY。在此之前，由小型内置模型作答。}
      orders: {title: 导入订单, hint: 上传 Shopify、WooCommerce、淘宝或任意表格的导出文件，也可以直接连接店铺。}
      policy: {title: 核对退款政策, hint: 退货期限、退货地址，以及多少金额以内可自动退款。}
      widget: {title: 把客服窗口放到网站上, hint: 填写网站地址，选好颜色，再粘贴一行代码。}
  policy:
    title: 退款政策
    arrival_days: 退款到账所需工作日
    currency: 币种
    daily_limit: 全店每日自动退款总额（留空为前项的十倍）
    excluded_products: 不支持无理由退货的商品，填写名称中的关键词，每行一个
    limits: 限额
    quality_days: 质量问题自动退款的天数
    refund_limit: 自动退款上限（每笔订单、每位顾客每天）
    refund_limit_hint: 超出部分由人工审批。填 0 表示全部人工审批。
    refund_limit_empty: 未填写时也是如此。
    return_days: 无理由退货的天数
    return_first: 须先退回商品再退款
    return_instructions: 退货方式说明（顾客可见）
    return_percent: 无理由退货的退款比例（%）
    returns: 无理由退货
    timezone: 时区
    version: 政策版本
  backtest:
    title: 回测
    difference: 假设送审的都获批准，退款总额将变化 {amounts}。
    empty: 还没有可供试算的历史决定。
    more: 另有{count}条。
    now: 将变为
    summary: 最近{tried}个决定中，有{changed}个会改变。
    then: 原决定
    way: {automatic: 自动, declined: 拒绝, review: 人工审批}
  brand:
    title: 品牌与挂件
    colour: 颜色（文字难以辨认时会自动调整）
    greeting: "{language}欢迎语"
    origins: 允许显示挂件的网站，每行一个，例如 https://shop.example
    shop_name: 名称
    snippet: 把这行代码粘贴到上述网站每个页面的 </body> 之前：
    widget: 挂件
