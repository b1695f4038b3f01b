# Model-written. The English folder explains the keys.
units:
  minutes: 分钟
  hours: 小时 | 钟头
  days: 天 | 日
  weeks: 周 | 星期 | 礼拜
  months: (?<=个)月
  years: 年
counts:
  0.5: 半
and_a_half: 个半
measure_word: 个
before_unit: 工作 | 自然
two_counts: "[一二两三四五六七八][二两三四五六七八九]"
calendar_year: (?:19|20)\d\d ?年
idioms: |-
  (?:[每这那哪某同第前] | (?:愉快 | 美好 | 开心 | 顺利)的)一(?:天 | 周 | 年) | [这前]两天 | 第.{1,3} | 了半天
  | 稍[等候](?:一 | 一两)分钟
