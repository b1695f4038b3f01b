# Model-written. The English folder explains the keys.
pieces:
  numeral: "[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]"
  small: \d{1,2} | {numeral}{1,3}

before_short_date: (?<=预计) | (?<=[于在])
year_first:
  - |-
    (?:(?P<year>\d{4} | {numeral}{4}) ?年 ?)?(?P<month>{small}) ?月 ?(?P<day>{small})
    (?: ?[日号]?{to}(?P<last>{small}) ?[日号] | [ ]?[日号] | (?![\d个天] | {numeral}))
day_alone:
  - |-
    (?:(?<=预计) | (?<=[在于月]))(?P<day>{small})号
    | (?<!\d | {numeral})(?P<last>{small})号(?=前 | 之前 | 左右 | 送 | 到 | 发货)

weekdays:
  1: 周一, 星期一, 礼拜一
  2: 周二, 星期二, 礼拜二
  3: 周三, 星期三, 礼拜三
  4: 周四, 星期四, 礼拜四
  5: 周五, 星期五, 礼拜五
  6: 周六, 星期六, 礼拜六
  7: 周日, 星期日, 礼拜日, 周天, 星期天, 礼拜天
not_before_weekday: (?<=[一两每])
not_after_weekday: 气

days_ahead:
  -2: 前天
  -1: 昨天, 昨日
  0: 今天, 今日, 今晚
  1: 明天, 明日, 明早, 明晚
  2: 后天
  3: 大后天
next: 下个?
next_week: 下周 | 下个?星期
weekend: "[这本]个?周末"
end_of_week: 本周内 | 这周内
end_of_month: 月底
event: 到 | 送 | 发 | 退 | 达 | 收 | 会 | 前 | 预计
event_today: 到[账货达] | 送[达到] | 发[货出] | 收到 | [派配]送 | [能会可就]到 | 预计 | 签收 | 退[回还]
courtesy: 帮 | 谢

morning: 上午 | 早上 | 凌晨
midday: 中午
after_midday: 下午 | 晚上 | 傍晚 | 今晚 | 明晚
hour_in_words: "{numeral}{1,3}"
o_clock: '[点时](?:(?:(?P<half_past>半) | (?P<minute>\d\d | {small}(?=分)))分?)?'
