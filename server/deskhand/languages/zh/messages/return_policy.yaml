return_policy:
  title: 退货政策
  window: 签收后**{days}天内**可以申请无理由退货，退还实付金额的{percent}%。
  same_day: 无理由退货仅限签收当天申请，退还实付金额的{percent}%。
  excluded: 以下商品没有质量问题不能退货：{products}。
  faults: 质量问题或发错货可以申请全额退款，签收超过{days}天的由工作人员审核。
  unshipped: 订单发货前可以免费取消。
  goods_first: 需要先寄回商品，收到后再退款。
  arrival: 退款一般在{days}个工作日内到账。
  separator: 、
