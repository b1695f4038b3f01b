error:
  short_secret: 密钥太短，容易被猜到。请至少使用{length}个字符，或点击“生成密钥”。
  setting:
    address_alone: "请只填写网站地址，不要带 ? 或 #。"
    currency: “{value}”不是 CNY、USD 这样的币种代码。
    host: 地址必须包含主机名，且不能有用户名、密码或空格。
    https: 地址必须以 https:// 开头，因为每次调用都会携带密钥。
    json_object: '请写成 {{"temperature": 0.2}} 这样的 JSON 对象。'
    key: 密钥只能包含英文字母、数字和半角符号，请重新复制。
    list: 请每行写一个，或用逗号分隔，不要加方括号或引号。
    origin: “{value}”不是 https://shop.example 这样的网站地址。
    own_fields: 请去掉 {names}，这些由 Deskhand 决定。
    region: “{value}”不是 CN、US 这样的国家代码。
    url: 地址必须以 {starts} 开头，端口必须是数字。

secret:
  copied: 已复制。
  copy: 复制
  hint: 保存之前，请把它复制到接收这些调用的系统中。保存后不再显示。
  make: 生成密钥
