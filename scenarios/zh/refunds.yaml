# Model-written.
language: zh
scenarios:
  - name: 水壶漏水全额退款
    steps:
      - say: 刚收到的水壶底下漏水，给我退了吧
      - press: confirm
    expect:
      orders: {ORD-2024-001: {refunded: 299.00}}
  - name: 回复好的即确认退款
    steps:
      - say: 电热水壶插上电没反应，申请退款
      - say: 好的
    expect:
      orders: {ORD-2024-001: {refunded: 299.00}}
  - name: 七天无理由退T恤
    steps:
      - say: T恤不想要了，走七天无理由
      - press: confirm
    expect:
      orders: {ORD-2024-011: {refunded: 75.05}}
  - name: 先说退货再补订单和原因
    steps:
      - say: 我要退货
      - say: ORD-2024-001
      - say: 买多了用不上
      - press: confirm
    expect:
      orders: {ORD-2024-001: {refunded: 284.05}}
  - name: 发错颜色全额退款
    steps:
      - say: 我拍的蓝色T恤，你们发成黑色的了，退款
      - press: confirm
    expect:
      orders: {ORD-2024-011: {refunded: 79.00}}
  - name: 只退碎了的茶壶
    steps:
      - say: 茶壶到手就是碎的，杯子没事
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 108.00}}
  - name: 两个杯子都裂了按折后价退
    steps:
      - say: 两个马克杯都有裂纹，要退款
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 72.00}}
  - name: 问清坏了几个再退
    steps:
      - say: 马克杯碎了
      - say: 一个
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 36.00}}
  - name: 整单无理由退货按实付算
    steps:
      - say: ORD-2024-005整单都不要了，没啥原因
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 171.00}}
  - name: 过了七天不能无理由退
    steps:
      - say: 那个背包我不喜欢，想退掉
        says: "7"
    expect:
      proposals: []
  - name: 二十天后开线仍可退
    steps:
      - say: 双肩背包背了几次就开线了，质量太差，退钱
      - press: confirm
    expect:
      orders: {ORD-2024-006: {refunded: 239.00}}
  - name: 大额退款经客服同意后到账
    steps:
      - say: 咖啡机不出水，我要退款
      - press: confirm
      - staff: approve
    expect:
      orders: {ORD-2024-004: {refunded: 1899.00}}
  - name: 大额无理由退货被客服驳回
    steps:
      - say: 咖啡机用不上，想退了
      - press: confirm
      - staff: reject
    expect:
      proposals: [{kind: refund, order: ORD-2024-004, status: rejected, amount: 1804.05}]
  - name: 显示签收却没收到交客服处理
    steps:
      - say: 水壶显示签收了可我根本没收到，退款
      - press: confirm
    expect:
      proposals: [{kind: refund, order: ORD-2024-001, status: review, amount: 299.00}]
  - name: 追问退款进度时记得订单
    steps:
      - say: 水壶坏了，退款
      - press: confirm
      - say: 好的，那帮我查退款进度
        route: refund
        says: "299"
    expect:
      orders: {ORD-2024-001: {refunded: 299.00}}
  - name: 审核中的退款不说已退
    steps:
      - say: 咖啡机漏水，退货
      - press: confirm
      - say: 钱退了没有啊
        route: refund
        never_says: [已为您退款, 退款成功]
    expect:
      proposals: [{kind: refund, order: ORD-2024-004, status: review}]
  - name: 已退过的订单不再退
    steps:
      - say: 瑜伽垫那单再给我退一次款
        route: [refund, order]
    expect:
      proposals: []
  - name: 先退茶壶再退杯子不超过实付
    steps:
      - say: 茶壶盖子裂了，退款
      - press: confirm
      - say: 两个马克杯也都是坏的，一起退了
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 180.00}}
  - name: 夸水壶好用不是要退货
    steps:
      - say: 水壶很好用，一点都不漏水
    expect:
      proposals: []
  - name: 说没有破损不是投诉
    steps:
      - say: 茶壶收到了，没有破损，很满意
    expect:
      proposals: []
