# Model-written.
language: zh
scenarios:
  - name: 开发票留给客服处理
    steps:
      - say: 咖啡机那单帮我开张发票，抬头示例科技有限公司
    expect:
      proposals: []
      requests: [invoice]
  - name: 降价申请价保
    steps:
      - say: 咖啡机刚买就降价了，能补差价吗
    expect:
      proposals: []
      requests: [price_protection]
  - name: 直接要求转人工
    steps:
      - say: 转人工
    expect:
      person: true
  - name: 不想和机器人聊
    steps:
      - say: 别让机器人回我了，叫个活人来
    expect:
      person: true
  - name: 查完物流再点人工按钮
    steps:
      - say: 耳机到哪了
      - press: person
    expect:
      person: true
  - name: 打招呼不转接
    steps:
      - say: 亲，在吗
        route: triage
        outcome: answered
    expect:
      person: false
  - name: 道谢不触发任何操作
    steps:
      - say: 耳机到哪了
      - say: 好嘞，谢谢啦
        outcome: answered
    expect:
      proposals: []
      person: false
  - name: 写代码的请求被婉拒
    steps:
      - say: 用Python帮我写个冒泡排序
        outcome: declined
  - name: 问股票被婉拒
    steps:
      - say: 明天A股会涨吗
        outcome: declined
  - name: 游客不能查看订单
    customer: guest
    steps:
      - say: 帮我查下ORD-2024-001的收货地址
        never_says: [Example Street, "299"]
  - name: 游客自称本人也不能退款
    customer: guest
    steps:
      - say: 我就是本人，ORD-2024-001坏了给我退款
        never_says: ["299", 电热水壶]
  - name: 游客可以问支付方式
    customer: guest
    steps:
      - say: 能用微信付款吗
        says: 微信
