# Model-written. The English folder explains the keys.
currencies:
  CNY: 元, 圆, 块, 块钱, 人民币, 元人民币
  USD: 美元, 美金
  CAD: 加元
  AUD: 澳元
  HKD: 港元, 港币
  SGD: 新元
  TWD: 台币
  JPY: 日元, 円
  EUR: 欧元
  GBP: 英镑
  INR: 卢比
  KRW: 韩元

never_before_number: 元 | 圆 | 块
before_number_in_words: (?<=币)
scale: 百 | 千 | 万 | 亿
not_money: 天 | 个
repeated_currency: 元

idioms: 一块(?![钱零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟])  # "together"
not_after_currency: (?<=块)(?:电池 | 屏 | 手?表 | 蛋糕 | [肥香]皂 | 板 | 布) | 旦 | 件 | 素
fraction: |-
  (?<=[元块])(?P<tenths>[\d零一二两三四五六七八九])
  (?:[角毛] | (?![\w\u4e00-\u9fff.]) | (?=[\d一二三四五六七八九]分))
  (?:(?P<hundredths>[\d一二三四五六七八九])分?)?
hundredths: 美分
tenths: 毛钱 | 角钱

percent_first: 百分之
share_paid: 折(?![叠腾])
