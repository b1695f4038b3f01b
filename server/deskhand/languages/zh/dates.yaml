# Model-written. en/dates.yaml says what each key is for.
until: 至|到
after_year: 年
after_month: 月
after_day: 日
before_morning_time: 上午
before_afternoon_time: 下午
