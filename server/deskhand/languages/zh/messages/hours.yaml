hours:
  add: 添加时段
  closes: 结束时间
  copy: 将周一复制到周二至周五
  mode: {times: 按时段, all_day: 全天, closed: 休息}
  next_day: （次日）
  opens: 开始时间
  overnight: 次日结束
  remove: 移除
  saved: 已保存的工作时间

error:
  hours:
    ends_first: "{day}：{closes} 不晚于 {opens}。请更正时间（下午 5 点是 17:00），或勾选“次日结束”。"
    incomplete: "{day}：请填写开始和结束时间，或选择“休息”。"
    never_open: 每天都是休息。请至少开放一天，较长的停业请填在节假日中。
    over_a_day: "{day}：从 {opens} 到次日 {closes} 超过了 24 小时。请取消勾选“次日结束”。"
    overlap: "{day}：有两个时段重叠。"
