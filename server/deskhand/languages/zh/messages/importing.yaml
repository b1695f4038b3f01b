done:
  imported: 已导入。

audit:
  article_deleted: 删除文章
  article_saved: 保存文章
  articles_imported: 导入文章
  orders_imported: 导入订单
  products_imported: 导入商品
  tasks_exported: 导出待办

error:
  no_file: 请先选择文件。
  rows_rejected: 有些行被拒绝，因此没有导入任何内容。请修正这些行，或勾选“仍然导入其余订单”。
  stale_article: 您打开后，其他人修改了这篇文章。请在新标签页中重新打开查看。
  file:
    bad_article: "{file} 第{line}行：文章须有问题或标题（至多500字）以及答案或正文（至多10万字）。"
    bad_row: "{file} 第{line}行：{cause}"
    broken_row: "{file} 第{line}行：有引号未闭合，或该行过长。请补上引号；如果该单元格确实有多行，请另存为 XLSX。该行开头是：{value}"
    damaged_workbook: "{file} 已损坏，或不是 XLSX 工作簿（至多250个工作表）。请重新导出，或打开后另存为 UTF-8 编码的 CSV。"
    encoding: "无法可靠地读取 {file}：文件已损坏，或编码不是 UTF-8、UTF-16、GBK、Big5、Shift-JIS 或 Windows-1252。请另存为 UTF-8 编码或 XLSX。"
    long_cell: "{file} 第{line}行：有单元格超过{characters:,}个字符，请缩短。"
    no_column: "{file} 缺少这些列：{columns}。请添加，或把已有的列改成这个名称。"
    not_text: "{file} 第{line}行：含有 NUL 字符，文件不是文本，或是没有字节顺序标记的 UTF-16。请另存为 UTF-8 编码或 XLSX。"
    old_workbook: "{file} 是旧版 XLS 工作簿，或设有密码。请另存为不带密码的 XLSX，或 UTF-8 编码的 CSV。"
    several_sheets: "{file} 有多个工作表的列相同：{sheets}。请把需要的分别另存为文件，或隐藏其余的。"
    too_many_characters: "{file} 的单元格合计超过{characters:,}个字符，请拆分后分别导入。"
    too_many_tags: "{file} 有超过{tags:,}个 HTML 标签，请只保存页面中的文章部分。"
    too_wide: "{file} 第{line}行：超过{columns:,}列，请删除不需要的列。"
    empty: "{file} 中没有可导入的内容。"
    no_id_column: "{file}：没有识别出订单号所在的列，请手动指定。"
    no_total_column: "{file}：没有识别出订单金额所在的列，请手动指定。"
    only_items: "{file} 只有商品，没有订单金额和顾客。请与订单文件一起导入。"
    too_large: "{file} 超过 {megabytes} MB，请拆分后分别导入。"
    too_large_unpacked: "{file} 解压后有 {megabytes} MB，对这样大小的工作簿来说过大，请拆分或另存为 CSV。"
    too_many_rows: "{file} 超过{rows:,}行，请拆分后分别导入。"
  row:
    bad_amount: “{value}”不是金额，请写成 1299.50。
    bad_currency: “{value}”不是 CNY、USD 这样的币种代码。
    bad_date: “{value}”不是完整的日期，请写成 2026-12-23 09:30。
    bad_order: "{cause}"
    bad_quantity: “{value}”不是整数数量，请写成 2。
    currency_changed: 订单 {value} 在此文件中的币种是 {new}，但它还有一笔 {old} 的 {number} 没有办完。请先办完或驳回；顾客未确认的会在一天内失效。
    two_currencies: 该订单的金额有不止一种币种：{value}。
    unclear_currency: 有多种货币写作“{value}”，请指明币种（--currency CODE）。
    empty_cell: “{column}”列为空，请填写或删除该行。
    long_value: “{column}”列超过{characters}个字符，请缩短。
    lost_digits: “{column}”列已被表格软件四舍五入成 {value}，部分数字已丢失。请重新导出后直接导入，不要用表格软件保存，或把该列设为文本格式。
    no_id: 没有订单号，请填写或删除该行。
    not_json: 不是有效的 JSON（{cause}）。请每行写一个完整的对象，或把它们写成一个数组。
    refund_alone: 这是订单 {value} 的退款，但文件中没有该订单。请从该订单的日期起重新导出，或删除该行。
    variant_twice: “{value}”与第{line}行的编码或商品和规格相同，其他值却不同。请只保留一行。
    no_order: 订单文件中没有订单 {value}。
    not_the_sum: "“{value}”像是合计行，但金额不等于以上各行之和。请删除该行；如果它是订单，请补上状态或顾客。"
    no_total: 没有金额，请填写。
    too_many_cells: 单元格比表头多，可能是值中的分隔符没有加引号。
    too_precise: “{value}”的小数位超过了 {currency} 允许的位数。
    two_totals: 同一订单有两个金额：{other} 和 {value}。如果该列是每件商品的金额，请把它指定为“商品小计”。
    unclear_amount: 无法确定“{value}”中的符号是小数点还是千位分隔符，请在下方选择。
    unclear_date: 无法确定“{value}”是日在前还是月在前，请在下方选择。

importing:
  title: 导入订单
  check: 检查
  columns: "{file} 的各列"
  columns_hint: 这里的修改会被记住，用于列名相同的文件。
  currency: 币种，如 USD
  dates: {title: 01/02/2026 这样的日期, day-first: 日在前, month-first: 月在前}
  decimals: {title: 1.234 这样的金额, comma: 逗号是小数点, point: 点是小数点}
  export_tasks: 导出这些待办（CSV）
  files: CSV 或 XLSX 文件。淘宝和天猫请同时选择订单文件和宝贝文件。
  from_file: 按文件判断
  unused: 已连接店铺（{shop}），顾客看到的是店铺中的订单。断开连接之前，导入的订单不会被使用。
  held: 现有订单{count}个。再次导入会更新订单，并保留在这里办理的退款。
  import: 导入
  line: "{file} 第{line}行："
  none: （无）
  rejected: 未通过：{count}
  skip_rejected: 仍然导入其余订单
  summary: 识别出{orders}个订单、{items}项商品，合计 {totals}。
  task_columns: 编号, 订单, 操作, 原因, 商品, 新地址, 顾客, 金额, 币种, 确认日期, 办理前请注意, 收件人, 电话
  progress: {reading: "正在读取… {done}", sending: 处理中…, storing: "正在保存… {done}"}
  gap:
    totals_rows: "有{count}行是合计行，未作为订单导入。"
    sums: "{count}个订单的商品、优惠、税费和运费与总额对不上，其退款将由人工审批。"
    contact: "{count}个订单没有邮箱、电话或顾客编号，顾客无法查询。"
    delivered_at: "{count}个订单已发出但没有签收日期，其退款将由人工审批。"
    items: "{count}个订单没有商品明细，只能整单退款，也无法按商品名称查找。"
    net_total: "{count}个订单只有净销售额可作为总额，其退款不含税费和运费。"
    parcel_items: "{count}个订单的包裹商品与订单不符，助手无法说明各包裹里有什么。例如：{causes}。"
    placed_at: "{count}个订单没有下单日期，AI 客服无法告知下单时间。"
    status: "{count}个订单没有可识别的状态，AI 客服无法告知进度，取消、换货或改地址时会建议转人工。"
    tracking: "{count}个订单已发出但没有运单号，AI 客服无法告知包裹位置。"
  field:
    {address: 地址, address_2: 地址第二行, country: 国家或地区,
     cancelled_at: 取消时间, carrier: 快递公司, changed_address: 修改后的地址, city: 城市, currency: 币种,
     customer_id: 顾客编号, customer_name: 顾客姓名, delivered_at: 签收时间, email: 邮箱, first_name: 名,
     id: 订单号, item_name: 商品, item_price: 商品单价, item_quantity: 商品数量, item_total: 商品小计,
     last_name: 姓, outstanding: 未付金额, paid: 实付金额, paid_at: 付款时间, payment_method: 支付方式,
     payment_status: 付款状态, phone: 电话, billing_phone: 账单电话, shipping_phone: 收件人电话, placed_at: 下单时间, postcode: 邮编, refunded: 退款金额, region: 地区,
     shipping_status: 发货状态, status: 状态, sub_id: 子订单号, total: 订单金额, tracking_number: 运单号,
     discount: 优惠, duties: 关税, fee_tax: 附加费的税额, fees: 附加费, item_discount: 商品优惠, item_id: 商品行编号,
     eta: 预计送达日期, item_needs_shipping: 商品是否需要发货, item_shipped: 商品已发货数量, item_status: 商品发货状态,
     item_tags: 商品标签, shipped_at: 发货时间, tracking_url: 物流链接,
     item_sku: 商品编码, item_tax: 商品税额, item_taxable: 商品是否计税, refund_list: 退款明细, shipping: 运费,
     shipping_tax: 运费的税额, subtotal: 商品合计, tax: 税额, tax_rate: 税率, units: 订单商品总数, kinds: 订单商品种类数}

articles:
  title: 帮助文章
  body: 正文（Markdown）。各级标题把文章分成小节，按小节检索。
  delete_sure: 确定删除这篇文章吗？
  dismiss: 忽略
  edit: 编辑文章
  empty: 还没有文章。可以手写一篇，或导入现有的帮助页面。
  fits: 会用于回答
  name: 标题，最好写成它所回答的问题
  new: 新建文章
  no_hits: 没有匹配的文章。
  not_close: 不够贴切
  try: 试试顾客的问题
  unanswered: 没有找到文章的问题
  write: 撰写答案
