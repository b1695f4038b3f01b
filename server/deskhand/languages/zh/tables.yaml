# Model-written. en/tables.yaml says what each key is for.
article_title: [问题, 标题, 标准问题, 问, 問題, 標題, 問]
article_body: [答案, 回答, 内容, 正文, 答, 內容, 回覆]
product_product: [商品, 商品名称, 商品标题, 宝贝标题, 商品名稱]
product_variant: [规格, 商品规格, 销售属性, 規格, 商品規格]
product_price: [价格, 单价, 售价, 價格, 單價, 售價]
product_stock: [库存, 数量, 庫存, 數量]
product_sku: [商家编码, 编码, 貨號]
product_url: [链接, 商品链接, 宝贝链接]
product_tags: [标签]
product_description: [描述, 商品描述]
stock_in_stock: [有货, 现货, 充足]
stock_backorder: [预售, 可预订]
stock_none: [无货, 缺货, 售罄]
nothing: [无]
"no": [否]
total_label: (?:总?合计|总计|小计|汇总|共计|总和|合計|總計)(?:金额)?(?:[\s\d:：(（].*)?
total_start: 合计|总计|小计|汇总
column_unit: [元]
# Simplified radicals, each with the character that a PDF may mean by it.
radicals: [⺟母, ⺠民, ⻁虎, ⻄西, ⻅见, ⻆角, ⻉贝, ⻋车, ⻓长, ⻔门, ⻘青, ⻙韦, ⻚页, ⻛风, ⻜飞, ⻝食, ⻢马, ⻣骨, ⻤鬼, ⻥鱼, ⻦鸟, ⻧卤, ⻨麦, ⻩黄, ⻬齐, ⻮齿, ⻰龙, ⻳龟]
