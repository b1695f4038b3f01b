# Model-written. The English folder explains the keys.
line_goes_on: 已经? | 正在 | [为帮给][您你]
numeral_end: "[一二两三四五六七八九十百千万月]"
unit_start: "[天个日号周月年小分工元块美折]"
