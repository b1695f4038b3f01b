settings:
  policy:
    groups:
      presets: 从预设开始
      shop: 店铺
      products: 不退换商品与特殊期限
      extended: 特定日期订单的延长期限
      money: 运费与到账
      faults: 质量问题与包裹延误
      remedies: 退款、换货之外的处理方式
      sending_back: 寄回商品
    presets:
      china: 中国：七天无理由
      eu: 欧盟：14天撤回权
      uk: 英国：14天取消权
      us: 美国：30天
    country_link: 不带国家代码的电话号码按 {region} 的号码处理。如需更改，请前往：
    presets_hint: 预设仅供起步参考，不构成法律意见。
    preset_filled: 尚未保存。请核对表单后点击“保存”。
    about:
      china: 7天内可退，商品寄回后全额退还货款；仅质量问题退运费。
      eu: 14天内可退且不询问理由，商品寄回后全额退还货款和运费。如果您还提供加急配送，请填写标准配送的价格。
      uk: 14天内可取消订单且不询问理由，商品寄回后全额退还货款和运费。如果您还提供加急配送，请填写标准配送的价格。
      us: 30天内可退，商品寄回后全额退还货款；仅质量问题退运费。
    adjustment_percent: 不退货时的补偿比例（%）
    credit_bonus: 退为店铺余额时的加赠比例（%）
    currency_limits: 其他币种的限额，每行一个：币种、每笔订单、每日总额
    extended_days: 这些订单的退货天数
    extended_from: 下单日期从
    extended_to: 至（含当天）
    extended_until: 或退货截止日期
    final_sale: 不支持无理由退货的标签或 SKU，每行一个
    keep_below: 低于此金额的商品无需寄回
    late_days: 物流多少天无更新算延误
    photo_required: 质量问题或发错货须提供照片
    products_hint: 质量问题始终可以申请售后。不支持退货的规则优先，其次是 SKU 的期限，再次是各标签中最短的期限。
    refund_shipping: 退完最后的商品时是否退运费
    remedy:
      adjustment: 部分退款，商品不退
      credit: 店铺余额
      replacement: 补发
    return_address: 退货地址
    return_deadline_days: 寄出退货的天数（留空表示不限）
    return_fee: 每次无理由退货的固定手续费
    return_windows: 按标签或 SKU 设定的退货天数，每行一个
    review_late_returns: 超过退货期限时不直接拒绝，交给工作人员决定
    shipping:
      always: 都退
      fault: 仅店铺责任时退
      never: 不退
    shipping_hint: 未发货的订单总是退还运费。包裹丢失按商家责任处理。
    standard_shipping: 无理由退货最多退还的运费（标准配送的价格）
    withdrawal: 撤回权：不询问理由，从最后一个包裹签收起算，并提供撤回表单
    withdrawal_link: 保存后，请把此链接放到您的网站上，文字用“在此撤回合同”：
    short_of_the_law: 欧盟的撤回权要求至少14天可撤回、另有14天寄回商品、全额退款并退还标准运费。当前设置低于这一要求。
    disagreeing: 以下帮助文章中的退货期限与此不同，请更新：{titles}。

error:
  setting:
    bad_window: "“{rule}”不是“标签或 SKU 加天数”的格式。请这样写：鞋类: 60"
    bad_limits: “{rule}”不是“币种加限额”的格式。请这样写，金额中不要有逗号：EUR 80 1000
    listed_twice: “{name}”重复了。
    own_currency: "{currency} 是店铺自己的币种，请不要写在其他币种的限额里。"
    decimals: 金额 {amount} 的小数位数超过了 {currency} 允许的位数。
    extended_in_part: 延长期限需要填写下单的起止日期，以及退货天数或截止日期。
    extended_order: 延长期限的日期须依次为：下单起始日、下单结束日、退货截止日。
