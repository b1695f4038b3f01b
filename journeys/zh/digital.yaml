# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: zh
shop:
  orders:
    - {id: SM-66120, status: delivered, total: 425, placed_at: -4, delivered_at: -1, items: [
        {name: 降噪蓝牙耳机, price: 299}, {name: Type-C数据线, price: 19, quantity: 3, variant: 1米}, {name: 氮化镓充电器, price: 69}]}
    - {id: SM-66047, status: delivered, total: 407, placed_at: -7, delivered_at: -4, items: [
        {name: 无线机械键盘, price: 269, variant: 青轴}, {name: 无线鼠标, price: 99, variant: 黑色}, {name: 鼠标垫, price: 39}]}
    - {id: SM-65810, status: delivered, total: 1318, placed_at: -15, delivered_at: -11, items: [
        {name: 27英寸显示器, price: 1299}, {name: Type-C数据线, price: 19, variant: 1米}]}
    - {id: SM-63002, status: delivered, total: 189, placed_at: -48, delivered_at: -44, items: [{name: 智能手环, price: 189}]}
    - {id: SM-66188, status: shipped, total: 178, placed_at: -3, address: 北京市朝阳区望京西路48号6号楼1102,
       items: [{name: 移动电源, price: 89, quantity: 2}],
       shipments: [{carrier: 京东物流, tracking_number: JDV009876543210, eta: 1, events: [{at: -1, text: 已到达北京分拣中心}]}]}
    - {id: SM-66203, status: paid, total: 329, placed_at: -1, address: 北京市朝阳区望京西路48号6号楼1102, items: [
        {name: 千兆路由器, price: 329}]}
    - {id: SM-66204, status: paid, total: 207, placed_at: -1, address: 北京市朝阳区望京西路48号6号楼1102, items: [
        {name: 家用摄像头, price: 159}, {name: 存储卡, price: 48}]}
  products:
    - {product: 无线机械键盘, variant: 青轴, price: 269, stock: 5}
    - {product: 无线机械键盘, variant: 红轴, price: 269, stock: 5}
    - {product: 无线机械键盘, variant: 茶轴, price: 269, stock: 5}
    - {product: 无线鼠标, variant: 黑色, price: 99, stock: 5}
    - {product: 无线鼠标, variant: 白色, price: 99, stock: 5}
    - {product: 无线鼠标, variant: 粉色, price: 99, stock: 5}
  articles:
    - {title: 保修期是多久？, body: 所有数码产品自签收之日起保修一年，线材保修半年。}
    - {title: 移动电源可以带上飞机吗？, body: 我们的移动电源额定能量为74Wh，可以随身带上飞机，但不能托运。}
    - {title: 支持分期付款吗？, body: 满500元可以使用花呗或信用卡分3期、6期付款。}
journeys:
  - name: 左耳没声音
    opening: "左耳没声"
    goal: {kind: refund, order: SM-66120, items: {降噪蓝牙耳机: 1}, reason: quality}
  - name: 空格键失灵
    opening: "空格键按下去弹不起来，鼠标倒是没问题，我要退货"
    goal: {kind: refund, order: SM-66047, items: {无线机械键盘: 1}, reason: quality}
  - name: 屏幕有亮线
    opening: "你好，是这样的，我前阵子在你们家买了个屏幕，一开始用着还行，这两天中间出来一条绿线，重启换线都试过了还是那样，我平时要做图的，这没法用啊，想退了"
    goal: {kind: refund, order: SM-65810, items: {"27英寸显示器": 1}, reason: quality}
  - name: 三根线坏一根
    opening: "三根线有一根充不进电"
    goal: {kind: refund, order: SM-66120, items: {Type-C数据线: 1}, reason: quality}
  - name: 手环过了三十天
    opening: "手表戴了一个多月就开不了机了"
    goal: {kind: refund, order: SM-63002, items: {智能手环: 1}, reason: quality}
  - name: 充电头发错
    opening: "充电头发错了吧，这根本不是我买的那款"
    goal: {kind: refund, order: SM-66120, items: {氮化镓充电器: 1}, reason: wrong_item}
  - name: 垫子漏发
    opening: "键盘鼠标都收到了 垫子没给我发"
    goal: {kind: refund, order: SM-66047, items: {鼠标垫: 1}, reason: missing_item}
  - name: 显示签收却没收到
    opening: "显示昨天签收了可我啥也没收到，驿站也说没有，耳机那单，退款吧"
    goal: {kind: refund, order: SM-66120, items: {降噪蓝牙耳机: 1, Type-C数据线: 3, 氮化镓充电器: 1}, reason: not_received}
  - name: 只说退货
    opening: "退货"
    goal: {kind: refund, order: SM-66047, items: {无线鼠标: 1}, reason: no_reason}
  - name: 只骂了一句
    opening: "什么垃圾玩意儿"
    goal: {kind: refund, order: SM-66047, items: {无线鼠标: 1}, reason: quality}
  - name: 公司不让用
    opening: "鼠标东西没毛病我也挺想留，但是公司保密规定不让用无线的，只能退了"
    goal: {kind: refund, order: SM-66047, items: {无线鼠标: 1}, reason: other}
  - name: 显示器过了退货期
    opening: "显示器太大了桌子放不下，不想要了"
    goal: {kind: refund, order: SM-65810, items: {"27英寸显示器": 1}, reason: no_reason, refused: window_closed}
  - name: 键盘太吵
    opening: "键盘太吵了室友有意见，能换红轴不"
    goal: {kind: exchange, order: SM-66047, items: {无线机械键盘: 1}, variant: 红轴}
  - name: 鼠标换白色
    opening: "订单SM-66047的无线鼠标，我想换成白色的。"
    goal: {kind: exchange, order: SM-66047, items: {无线鼠标: 1}, variant: 白色}
  - name: 没发货就要退款
    opening: "路由器还没到 不想等了 退款"
    goal: {kind: cancel, order: SM-66203}
  - name: 忘了用券
    opening: "监控那单忘用券了 我想撤了重新拍"
    goal: {kind: cancel, order: SM-66204}
  - name: 地址填错
    opening: "地址填错了"
    goal:
      kind: address
      order: SM-66203
      address: {name: 赵磊, phone: "13600001357", region: 上海市, city: 上海市, line1: 浦东新区张杨路500号12楼, postcode: "200122", country: CN}
  - name: 寄到新加坡
    opening: "我下周调去新加坡了，摄像头能直接寄那边吗"
    goal:
      kind: address
      order: SM-66204
      address: {name: Zhao Lei, line1: "18 Cross Street", line2: "#10-01", city: Singapore, postcode: "048423", country: SG, phone: "+65 6555 0123"}
  - name: 充电宝到哪了
    opening: "充电宝到哪儿了"
    goal: {kind: track, order: SM-66188}
  - name: 充电宝上飞机
    opening: "你们这个充电宝坐飞机能带吗"
    goal: {kind: article, article: "移动电源可以带上飞机吗？"}
  - name: 显示器要专票
    opening: "显示器能开专票吗 抬头写公司"
    goal: {kind: request, order: SM-65810, topic: invoice}
    message: "订单SM-65810要开增值税专用发票，抬头是北京磊石设计有限公司"
  - name: 转人工
    opening: "人工人工人工"
    goal: {kind: person}
