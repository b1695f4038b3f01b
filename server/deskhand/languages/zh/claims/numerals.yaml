# Model-written. The English folder explains the keys.
pieces:
  numeral: "[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]"

library: cn2an
in_words: (?<!{numeral}){numeral}{1,16}+(?:点[零一二三四五六七八九]{1,2}(?![十刻]))?
standing_alone: (?<!{numeral})(?:[一二两三四五六七八九][百千万]{numeral}*+ | [零〇一二三四五六七八九]{4,20})
scales:
  100: 百
  1000: 千
  10000: 万
  100000000: 亿
scale_after_digits: 百 | 千 | 万 | 亿
or_more: 多 | 余
to: 到 | 至
or: 或
