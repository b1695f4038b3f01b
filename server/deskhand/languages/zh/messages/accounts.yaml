account:
  back: 返回登录
  cancel: 取消
  email: 邮箱
  email_intro: 忘记密码时，重置链接会发到这个邮箱。
  freed: "已退回队列、可由他人接手的会话：{count} 个"
  more: 密码、邮箱和两步验证
  optional_email: 邮箱，用于接收重置链接（选填）
  own: 我的密码、邮箱和两步验证
  save_email: 保存邮箱

reset:
  title: 重置密码
  ask_admin: 管理员可以在“团队”页面为您设置新密码。如果您是唯一的管理员，请在服务器上运行：
  forgot: 忘记密码？
  intro: 如果您的账号填写了邮箱，我们会向它发送链接。链接 {minutes} 分钟内有效，只能用一次。
  name: 账号名或邮箱
  no_mail: 本工作台尚未配置通过邮件发送重置链接。
  send: 发送重置链接
  set: 设置密码
  mail:
    subject: "重置您在{shop}客服工作台的密码"
    text: |
      {name}，您好：

      请打开下面的链接，为{shop}客服工作台设置新密码：

      {url}

      链接 {minutes} 分钟内有效，只能用一次。如果您没有申请重置，请忽略这封邮件，密码不会改变。

second_factor:
  title: 两步验证
  again: 重新设置
  again_intro: 换了手机或需要新的恢复码时，请重新设置。原来的验证器和恢复码随即失效。
  ask: "{name}，请输入验证器应用上显示的验证码。"
  code: 应用上的六位验证码
  codes_left: "恢复码还剩 {count} 个。"
  codes_title: 您的恢复码
  continue: 我已保存
  download: 下载
  intro: 输入密码后，还需要输入手机验证器应用（TOTP）上的验证码。
  is_on: 两步验证已开启。
  is_required: 本工作台要求所有人使用两步验证。
  keep_codes: 手机丢失时，可以用密码加一个恢复码登录，每个只能用一次。请与手机分开保管。这些恢复码不会再次显示。
  lost: 手机丢了？
  no_codes: 没有恢复码时，请让管理员重置您的两步验证。如果您是唯一的管理员，请在服务器上运行：
  not_yet: 未设置两步验证
  open_app: 在本设备上打开应用。
  or_type: 也可以在应用中输入这个密钥：
  qr_code: 供验证器应用扫描的二维码
  recover: 使用恢复码
  recovery_code: 恢复码
  require: 要求所有人使用
  require_intro: 每个人都可以为自己的账号开启。要求使用后，尚未开启的人会立即退出登录，并在下次登录时设置。
  reset: 重置两步验证
  reset_sure: "{name} 将退出登录，其验证器和恢复码都会失效。确定是本人提出的要求吗？"
  scan: 请用验证器应用（如 Microsoft Authenticator 或 Google 身份验证器）扫描二维码。
  set_up: 设置两步验证
  stop_requiring: 不再要求
  turn_off: 关闭两步验证
  turn_on: 开启

done:
  colleagues_password_set: 密码已设置，对方已退出登录。请把新密码告诉对方。
  disabled: 账号已停用。
  not_in_time: 这次登录已失效，请重新登录。
  password_set: 密码已设置，请用新密码登录。
  recovered: 这个恢复码已用掉。如果手机丢了，请在下方重新设置两步验证。
  reset_asked: 如果该账号存在且填写了邮箱，链接正在发送。也请查看垃圾邮件。
  reset_sent: 链接已发送。

error:
  bad_staff_email: 请填写一个邮箱地址，例如 ada@shop.example。
  no_reset_address: "{name} 没有填写邮箱，或已停用。"
  no_reset_mail: 通过邮件发送重置链接，需要设置 DESKHAND_SMTP_URL、DESKHAND_MAIL_FROM 和 DESKHAND_PUBLIC_URL。
  old_reset_link: 这个链接已过期或已被使用。
  own_account: 请在“设置”的“我的账号”中修改自己的账号。
  own_second_factor_first: 要求所有人使用之前，请先为自己的账号设置两步验证。
  reset_not_sent: "链接没有发出。{detail}"
  second_factor_locked: 验证器的密钥是用另一把加密密钥保存的，无法核对验证码。请使用恢复码。
  second_factor_required: 本工作台要求两步验证，不能关闭。
  used_app_code: 这个验证码已经用过，请等应用显示下一个。
  wrong_app_code: 验证码不正确。请输入应用当前显示的验证码，并检查手机时间。
  wrong_current_password: 当前密码不正确。
  wrong_recovery_code: 恢复码不正确或已被使用。

audit:
  email_changed: 修改账号邮箱
  password_reset: 重置密码
  recovery_code_used: 用恢复码登录
  reset_link_sent: 发送重置链接
  second_factor_optional: 不再要求两步验证
  second_factor_removed: 移除两步验证
  second_factor_required: 要求两步验证
  second_factor_set_up: 设置两步验证
