# Model-written. en/orders.yaml says what each key is for.
label: 单号?
mention: 订单|单号
unit: 元|块|年|天|个|件
counted: \d{1,5}字|\d{1,4}[室栋楼]
before_price: 花了|付了|扣了|实付|价格是?|金额是?
other_label: 税号|识别号|信用代码|邮编|电话|型号|错误码|报错
other_code: (?<![\w-])[159y][1-9]\d{6}(?=\d{0,9}[a-z])[a-z\d]{10}(?![\w-])|(?<=公司)[\ ,]*+\d{15,20}  # a company's tax number
is: 是|为
vague: [订单, 商品, 套装, 退款, 退货, 包邮, 快递]
around_proof: 我的 订单号码 编号 是为 手机 电话 邮箱 邮件 电子 地址 联系方式 和与 这个 下单时 用 预留 您好 你好 谢谢 抱歉 对不起 不好意思 打错了 写 应该 哦 嗯 啊 呢 请
noun_ending: 子  # 杯子 is any kind of 杯
no_kind: [盒, 箱, 袋, 单, 盖]
kind: '[裙裤鞋靴袜衫袄衣服恤巾杯壶锅碗椅桌柜毯枕镜梳伞灯]|(?<![连带])帽'
after_kind: '[壳套膜架垫线罩盖带刷钩扣夹领腰脚摆袖头底]'
option_ending: 色
not_a_phone: 单号|序列号|流水号|卡号|快递员
