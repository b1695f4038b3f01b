done:
  imported_not_used: 已导入。连接店铺期间，顾客看不到这些订单。

error:
  not_checked: 上次检查之后，文件或选项有变，因此没有导入任何内容。请查看新的检查结果，或点击“检查”，然后再点击“导入”。
  row:
    currency_without_items: 订单 {value} 在此文件中的币种是 {new}，但已保存的商品以 {old} 计价。请与商品一起导入，或在文件中写明币种。

importing:
  no_country: 您还没有选择店铺所在国家或地区。未写明币种的金额按 {currency} 处理，时间按 {zone} 处理，访客也可能无法凭电话号码找到订单。
  unclear_delivery: 没有使用“{column}”列，因为它可能是承诺的日期，也可能是实际送达的日期。
  choose_delivery: 如果是实际送达日期，请在“签收时间”中选择它，退货期限将从这天算起；如果只是承诺，请在“预计送达日期”中选择它。
  gap:
    delivered_ahead: 送达日期还没到的订单：{count} 个。该列可能是承诺的日期。
  aspect:
    {address: 地址, charges: 运费、优惠和税费, customer: 顾客, delivered_at: 签收时间, items: 商品,
     paid: 实付金额, placed_at: 下单时间, refunded: 已退款, shipments: 包裹, shipped_at: 发货时间, status: 状态, total: 订单金额}
  changes:
    summary: 新增订单：{new} 个。有变化：{changed} 个。无变化：{unchanged} 个。
    not_yet: 点击“导入”之前不会保存任何内容。
    changed: 变化的内容及订单数：{parts}。
    kept: 这些文件中没有、沿用之前导入的内容：{parts}。
    emptied: 因文件中为空或顾客已变更，将被全部或部分清除的内容：{parts}。
    set_back: 状态会倒退的订单：{count} 个。请确认这是最新的导出文件。
    how: 每个订单如何变化
    which_new: 哪些订单是新增的
    before: 现在
    after: 导入后
    units_refunded: 已退款 {count} 件
    units_shipped: 已发货 {count} 件
  on_page:
    file:
      no_id_column: "{file}：没有识别出订单号所在的列。请在下方的列设置中，于“订单号”处选择。"
      no_total_column: "{file}：没有识别出订单金额所在的列。请在下方的列设置中，于“订单金额”处选择。"
    row:
      two_totals: 同一订单有两个金额：{other} 和 {value}。如果该列是每件商品的金额，请展开下方的列设置，于“商品小计”处选择它。
      unclear_amount: 无法确定“{value}”中的符号是小数点还是千位分隔符，请在“1.234 这样的金额”中选择。
      unclear_currency: 有多种货币写作“{value}”，请在币种一栏填写代码。
      unclear_date: 无法确定“{value}”是日在前还是月在前，请在“01/02/2026 这样的日期”中选择。
    products:
      missing_kept: 文件中没有、仍然保留：{count} 件。如需删除，请勾选“删除文件中没有的商品和规格”。
      unlinked: 没有链接：{count} 件。请在上方填写店铺网址。WooCommerce 的文件还需要 ID 列。
  product_changes:
    added: 新增规格：{variant}
    removed: 删除：{variant}
    price: 价格
    stock: 库存
    sku: 编码
    sale: 促销价
    url: 链接有变化
    description: 描述有变化
    tags: 标签有变化
    option_names: 选项名称有变化
