audit:
  country_changed: 修改了国家或地区及相关设置

country:
  title: 国家或地区
  intro: 选择店铺所在地，Deskhand 会据此建议相关设置。
  country: 店铺所在国家或地区
  choose: 请选择…
  suggest: 给出建议
  suggested: 以下是适用于{country}的建议。请按需修改，然后点击“保存”。
  in_use: 保存之前，Deskhand 仍使用 {currency}、{zone} 和{region}的电话号码。
  other_zones: 其他时区
  amounts_stay: 您的退款限额和费用以 {currency} 计。更换币种后数值不变，请到“退款政策”中核对。
  orders_stay: 已导入订单的币种和时间保持不变。如果文件中没有写明币种或时区，请在修改后重新导入。
  phone_region: 电话号码所属国家或地区
  phone_hint: 不带国家代码的号码，无论是访客输入的还是订单上的，都按这里的选择处理。对已导入的订单同样有效。
  fits: 建议
  keep_policy: 保持现有政策
  policy_in_use: "{days}天内可退，退还{percent}%。"
  no_preset: 没有针对当地法律的预设，因此建议常见的30天政策。

first_account:
  title: 创建第一个账号
  intro: 该账号是管理员。顾客会在回复旁看到它的名字。
  password: 密码，至少{length}个字符
  again: 再次输入密码
  submit: 创建账号
  no_link: 还没有任何账号。请打开 Deskhand 启动时显示的链接来创建第一个账号。

error:
  first_account_link: 此链接不能在这里创建账号。请打开 Deskhand 启动时显示的链接。
  first_account_passwords: 两次输入的密码不一致，请重新输入。
