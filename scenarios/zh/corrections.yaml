# Model-written.
language: zh
scenarios:
  - name: 说错商品后改取消另一单
    steps:
      - say: 把台灯取消了
      - say: 不对不对，是雨伞那单
      - press: confirm
    expect:
      orders: {ORD-2024-007: {status: cancelled, refunded: 0}}
  - name: 查物流时更正订单号
    steps:
      - say: ORD-2024-001到哪了
      - say: 打错了，是ORD-2024-002
        says: 杭州
  - name: 更正坏掉的是茶壶
    steps:
      - say: 水壶裂了，退款
      - say: 说错了，不是水壶，是茶壶
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 108.00}}
  - name: 把两个更正为一个
    steps:
      - say: 两个马克杯都碎了
      - say: 看错了，只碎了一个
      - press: confirm
    expect:
      orders: {ORD-2024-005: {refunded: 36.00}}
  - name: 确认前更正门牌号
    steps:
      - say: ORD-2024-003地址改成武汉市示例路15号
      - say: 写错了，是武汉市示例路51号
      - press: confirm
    expect:
      orders: {ORD-2024-003: {address: 示例路51号}}
  - name: 说算了就不退
    steps:
      - say: 水壶不想要了，退货
      - say: 算了，不退了
    expect:
      proposals: []
  - name: 不取消了改为换地址
    steps:
      - say: 取消台灯
      - say: 先别取消了，地址改成天津市示例道3号就行
      - press: confirm
    expect:
      orders: {ORD-2024-003: {address: 天津市示例道3号}}
  - name: 点了放弃之后说好的也不执行
    steps:
      - say: 取消ORD-2024-003
      - press: dismiss
      - say: 好的
    expect:
      proposals: []
  - name: 反问不算确认
    steps:
      - say: 台灯取消吧
      - say: 确认了钱多久能到？
  - name: 说了不是要退货就不发起退货
    steps:
      - say: 我不是要退货，就想问下水壶怎么除垢
        says: 柠檬酸
    expect:
      proposals: []
  - name: 只是假设不发起退款
    steps:
      - say: 要是以后水壶坏了，能保修吗
        says: "12"
    expect:
      proposals: []
  - name: 说留着之后再说好的也不执行
    steps:
      - say: 水壶坏了，我要退款
      - say: 算了还是留着吧
      - say: 好的
      - say: 好的谢谢
    expect:
      proposals: []
  - name: 好的加谢谢不算确认
    steps:
      - say: 取消台灯
      - say: 好的，谢谢
        says: 还没有执行
      - say: 好的
  - name: 问如果坏了能否退不发起退款
    steps:
      - say: 如果水壶坏了能退吗
      - say: 好的谢谢
    expect:
      proposals: []
