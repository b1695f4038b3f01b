opening_hours:
  title: 营业时间
  soon: "今天：{today}。明天：{tomorrow}。"
  week: "人工客服的工作时间（{zone} 时间）："
  days: "- {days}：{times}"
  between: "{first}至{last}"
  all_day: 全天
  closed: 休息
