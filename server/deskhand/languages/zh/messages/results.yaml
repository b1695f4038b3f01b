results:
  finished:
    title: 无需人工即办结
    done: 操作已办成
    solved: 无需操作，评价已解决
  meaning:
    done: “办成”是指顾客确认了退款、修改地址等操作，店铺已执行完毕，且没有遗留未回答的问题或未确认的方案。
    solved: 没有办成操作的会话，只有顾客评价“已解决”且之后未再提问才计入。答复之后顾客不再回应的，不计入。
    never: 转过人工、需要客服审批或代办（导入的订单均由客服代办）、或被评价“未解决”的会话，一律不计入。
  left_out: "另有 {count:,} 个会话在统计此项之前已删除，未计入。"
  others: 其余会话停在何处
  stopped:
    title: 未办结
    person: 转人工或人工回复过
    task: 需客服审批或代办
    unsolved: 评价未解决
    question: 停在某个提问
    not_done: 已确认，未执行
    offer: 未确认方案
    refused: 被拒绝或没有答案
    answered: 已答复，之后无回应
  need:
    title: 按需求
    track: 查询订单
    return: 退货或反馈问题
    exchange: 换货
    cancel: 取消订单
    address: 修改地址
    product: 商品与政策
    request: 给客服留言
    tool: 店铺自有工具
    unknown: 需求不明
  question:
    title: 在哪个提问处离开或转人工
    need: 需要什么帮助？
    message: 请用自己的话说明
    sign_in: 请登录或查找订单
    order: 哪个订单？
    items: 哪些商品？
    quantity: 多少件？
    reason: 什么原因？
    remedy: 哪种处理方式？
    variant: 哪个尺码或颜色？
    address: 新地址是什么？
    photo: 能否提供照片？
    product: 哪款商品？
    return: 哪笔退货？
    tracking_number: 退货单号是多少？
    withdraw: 是否撤销退货？
