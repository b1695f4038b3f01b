# Model-written. The English folder explains the keys.
order: 订单 | 单号
before_order_number: 号 | 是 | 为

before_money: |-
  (?:金额 | 总价 | 价格 | 运费 | 差价 | 余额 | [合共总]计 | [实应][付退] | 补偿 | 赔偿?付?
    | [退返]还?给?(?=[您你]))[您你]?[是为:]?
before_money_or_order: 退款?
counted: |-
  [ ]?[件个笔单种款次台条张份位项天]
  | (?<=[零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟])[\u4e00-\u9fff]

units:
  mm: 毫米
  cm: 厘米
  m: 米
  km: 公里
  in: 英寸, 寸
  ft: 英尺
  g: 克
  kg: 公斤, 千克
  斤: 斤
  ml: 毫升
  l: 升
  w: 瓦
  v: 伏
  mah: 毫安
  x: 倍
  points: 积分
  size: 码
size: 尺码 | 尺寸
before_size: 是 | 为

carriers:
  sf-express.com: 顺丰
  sf-international.com: 顺丰
  ems.com.cn: 邮政
  zto.com: 中通
  yto.net.cn: 圆通
  sto.cn: 申通
  yundaex.com: 韵达
  jdl.com: 京东
  jtexpress.cn: 极兔
