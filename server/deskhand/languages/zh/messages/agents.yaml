agents:
  logistics: {label: 物流, working: 正在查询物流}
  order: {label: 订单, working: 正在查询订单}
  refund: {label: 退款, working: 正在处理退款问题}
  support: {label: 咨询, working: 正在查找帮助文章}
  triage: {label: 接待, working: 正在查看您的消息}
