# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: zh
shop:
  orders:
    - {id: "202612270031", status: delivered, total: 413, placed_at: -5, delivered_at: -2, items: [
        {name: 连帽卫衣, price: 169, variant: 灰色 / M}, {name: 直筒牛仔裤, price: 199, variant: 29码}, {name: 中筒棉袜, price: 15, quantity: 3}]}
    - {id: "202612230417", status: delivered, total: 958, placed_at: -8, delivered_at: -4, items: [
        {name: 长款羽绒服, price: 699, variant: 黑色 / L}, {name: 轻便跑步鞋, price: 259, variant: 38码}]}
    - {id: "202612210208", status: delivered, total: 287, placed_at: -9, delivered_at: -6, items: [
        {name: 羊毛围巾, price: 99}, {name: 羊毛手套, price: 70}, {name: 圆领打底衫, price: 59, quantity: 2}]}
    - {id: "202612090112", status: delivered, total: 428, placed_at: -20, delivered_at: -16, items: [
        {name: 真皮斜挎包, price: 229}, {name: 直筒牛仔裤, price: 199, variant: 28码}]}
    - {id: "202612280556", status: shipped, total: 239, placed_at: -2, address: 四川省成都市武侯区科华北路62号1单元804,
       items: [{name: 加绒雪地靴, price: 239}],
       shipments: [{carrier: 顺丰速运, tracking_number: SF1402233445566, eta: 1, events: [{at: -1, text: 已从重庆发往成都}]}]}
    - {id: "202612290078", status: paid, total: 219, placed_at: -1, address: 四川省成都市武侯区科华北路62号1单元804, items: [
        {name: 针织连衣裙, price: 219, variant: S}]}
    - {id: "202612290091", status: unpaid, total: 49, placed_at: -1, address: 四川省成都市武侯区科华北路62号1单元804, items: [
        {name: 棒球帽, price: 49}]}
  products:
    - {product: 连帽卫衣, variant: 灰色 / M, price: 169, stock: 4}
    - {product: 连帽卫衣, variant: 灰色 / L, price: 169, stock: 4}
    - {product: 连帽卫衣, variant: 黑色 / M, price: 169, stock: 4}
    - {product: 连帽卫衣, variant: 黑色 / L, price: 169, stock: 4}
    - {product: 轻便跑步鞋, variant: 37码, price: 259, stock: 3}
    - {product: 轻便跑步鞋, variant: 38码, price: 259, stock: 3}
    - {product: 轻便跑步鞋, variant: 39码, price: 259, stock: 3}
    - {product: 直筒牛仔裤, variant: 28码, price: 199, stock: 6}
    - {product: 直筒牛仔裤, variant: 29码, price: 199, stock: 6}
    - {product: 直筒牛仔裤, variant: 30码, price: 199, stock: 6}
    - {product: 针织连衣裙, variant: S, price: 219, stock: 6}
    - {product: 针织连衣裙, variant: M, price: 219, stock: 6}
    - {product: 针织连衣裙, variant: L, price: 219, stock: 6}
  articles:
    - {title: 羽绒服怎么洗？, body: 请用中性洗涤剂手洗或轻柔机洗，不要干洗，晾干后轻拍即可恢复蓬松。}
    - {title: 会员积分怎么用？, body: 每100积分可抵1元，结算时勾选使用积分即可。}
    - {title: 发什么快递？, body: 默认发顺丰，偏远地区发邮政。}
journeys:
  - name: 卫衣换大一码
    opening: "卫衣小了，同色换大一码"
    goal: {kind: exchange, order: "202612270031", items: {连帽卫衣: 1}, variant: 灰色 / L}
  - name: 鞋子挤脚
    opening: "运动鞋有点挤脚想换双39的"
    goal: {kind: exchange, order: "202612230417", items: {轻便跑步鞋: 1}, variant: "39码"}
  - name: 买过两条的裤子
    opening: "亲 上次买的裤子穿着正好 这次这条不知道为啥腰紧得很 能给换条大的不"
    goal: {kind: exchange, order: "202612270031", items: {直筒牛仔裤: 1}, variant: "30码"}
  - name: 裙子发货前改尺码
    opening: "裙子码数选错了 应该是M"
    goal: {kind: exchange, order: "202612290078", items: {针织连衣裙: 1}, variant: M}
  - name: 只说不合适
    opening: "不合适"
    goal: {kind: exchange, order: "202612230417", items: {轻便跑步鞋: 1}, variant: "37码"}
  - name: 羽绒服跑毛
    opening: "七百块的衣服跑毛跑得满身都是，你们好意思吗？退钱"
    goal: {kind: refund, order: "202612230417", items: {长款羽绒服: 1}, reason: quality}
  - name: 包的带子断了
    opening: "肩带背了几天就断了"
    goal: {kind: refund, order: "202612090112", items: {真皮斜挎包: 1}, reason: quality}
  - name: 袜子少一双
    opening: "袜子买了三双怎么只有两双"
    goal: {kind: refund, order: "202612270031", items: {中筒棉袜: 1}, reason: missing_item}
  - name: 围巾发错
    opening: "我买的是围巾你们给我发个披肩是几个意思，不要了退款"
    goal: {kind: refund, order: "202612210208", items: {羊毛围巾: 1}, reason: wrong_item}
  - name: 留围巾退手套
    opening: "围巾很喜欢留下了，手套不太喜欢想退"
    goal: {kind: refund, order: "202612210208", items: {羊毛手套: 1}, reason: no_reason}
  - name: 打底衫有错别字
    opening: "两件打低衫都开线了 退宽"
    goal: {kind: refund, order: "202612210208", items: {圆领打底衫: 2}, reason: quality}
  - name: 整单七天无理由
    opening: "订单202612270031里的东西我都不想要了，申请七天无理由退货。"
    goal: {kind: refund, order: "202612270031", items: {连帽卫衣: 1, 直筒牛仔裤: 1, 中筒棉袜: 3}, reason: no_reason}
  - name: 包过了退货期
    opening: "那个包包跟我衣服不搭，没背过，给退了吧"
    goal: {kind: refund, order: "202612090112", items: {真皮斜挎包: 1}, reason: no_reason, refused: window_closed}
  - name: 年会取消不要裙子
    opening: "公司年会不办了，裙子用不着了，应该还没发吧"
    goal: {kind: cancel, order: "202612290078"}
  - name: 没付款的帽子
    opening: "帽子那单我没付钱 帮我关了"
    goal: {kind: cancel, order: "202612290091"}
  - name: 靴子已发货
    opening: "雪地靴不要了，帮我取消"
    goal: {kind: cancel, order: "202612280556", refused: already_shipped}
  - name: 一次给全地址
    opening: "订单202612290078地址改成：陈晓，13700002468，广东省深圳市南山区科苑路15号B座1203"
    goal:
      kind: address
      order: "202612290078"
      address: {name: 陈晓, phone: "13700002468", region: 广东省, city: 深圳市, line1: 南山区科苑路15号B座1203, country: CN}
  - name: 放假回家
    opening: "学校放假了宿舍没人收，裙子能寄我老家吗"
    goal:
      kind: address
      order: "202612290078"
      address: {name: 陈晓, phone: "13700002468", region: 湖南省, city: 长沙市, line1: 岳麓区麓山南路36号, postcode: "410083", country: CN}
  - name: 靴子几时到
    opening: "后天去哈尔滨 靴子赶得上吗"
    goal: {kind: track, order: "202612280556"}
  - name: 催裙子
    opening: "怎么还不发货啊"
    goal: {kind: track, order: "202612290078"}
  - name: 羽绒服能不能机洗
    opening: "羽绒服能直接扔洗衣机洗吗"
    goal: {kind: article, article: "羽绒服怎么洗？"}
  - name: 要打12315
    opening: "再没人管我就打12315了"
    goal: {kind: person}
