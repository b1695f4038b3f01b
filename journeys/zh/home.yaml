# Model-written, without sight of the built-in model's example phrases. Never reword an opening to make it pass.
language: zh
shop:
  orders:
    - {id: JJ240881, status: delivered, total: 325, placed_at: -6, delivered_at: -2, items: [
        {name: 恒温电热水壶, price: 159}, {name: 陶瓷马克杯, price: 29, quantity: 4, variant: 白色}, {name: 竹砧板, price: 50}]}
    - {id: JJ240790, status: delivered, total: 447, placed_at: -8, delivered_at: -5, items: [
        {name: 不粘炒锅, price: 169}, {name: 不粘奶锅, price: 79}, {name: 纯棉四件套, price: 199, variant: 1.5米}]}
    - {id: JJ239655, status: delivered, total: 357, placed_at: -22, delivered_at: -18, items: [
        {name: 空气炸锅, price: 299}, {name: 陶瓷马克杯, price: 29, quantity: 2, variant: 蓝色}]}
    - {id: JJ240512, status: shipped, total: 139, placed_at: -15, address: 浙江省杭州市西湖区文三路90号2幢301室,
       items: [{name: 护眼台灯, price: 139}],
       shipments: [{carrier: 中通快递, tracking_number: "78912345670021", eta: -10, events: [{at: -12, text: 已到达金华转运中心}]}]}
    - {id: JJ240935, status: paid, total: 258, placed_at: -1, address: 浙江省杭州市西湖区文三路90号2幢301室, items: [
        {name: 乳胶枕, price: 129, quantity: 2}]}
    - {id: JJ240941, status: paid, total: 134, placed_at: -1, address: 浙江省杭州市西湖区文三路90号2幢301室, items: [
        {name: 旋转拖把, price: 89}, {name: 收纳箱, price: 15, quantity: 3}]}
    - {id: JJ238002, status: cancelled, total: 59, refunded: 59, placed_at: -35, items: [{name: 浴室地垫, price: 59}]}
  products:
    - {product: 纯棉四件套, variant: 1.2米, price: 179, stock: 5}
    - {product: 纯棉四件套, variant: 1.5米, price: 199, stock: 5}
    - {product: 纯棉四件套, variant: 1.8米, price: 229, stock: 5}
    - {product: 陶瓷马克杯, variant: 白色, price: 29, stock: 20}
    - {product: 陶瓷马克杯, variant: 蓝色, price: 29, stock: 20}
    - {product: 陶瓷马克杯, variant: 墨绿色, price: 29, stock: 20}
  articles:
    - {title: 不粘锅可以用电磁炉吗？, body: 我们的不粘炒锅和奶锅都是复合锅底，电磁炉和燃气灶都能用。}
    - {title: 乳胶枕怎么清洗？, body: 枕套可以机洗。枕芯请用清水轻压，放在阴凉处晾干，不要暴晒。}
    - {title: 满多少包邮？, body: 订单满99元包邮，不满99元收运费8元。}
journeys:
  - name: 水壶漏水
    opening: "电热水壶底部漏水，我要退款"
    goal: {kind: refund, order: JJ240881, items: {恒温电热水壶: 1}, reason: quality}
  - name: 只说订单有问题
    opening: "我的订单有点问题"
    goal: {kind: refund, order: JJ240790, items: {不粘奶锅: 1}, reason: quality}
  - name: 四个杯子碎了两个
    opening: "杯子到手碎了俩 另外俩没事"
    goal: {kind: refund, order: JJ240881, items: {陶瓷马克杯: 2}, reason: quality}
  - name: 水壶好用但菜板发霉
    opening: "水壶挺好用的，就是那个菜板一拆开就有霉点，这个给我退了吧"
    goal: {kind: refund, order: JJ240881, items: {竹砧板: 1}, reason: quality}
  - name: 锅的涂层掉了
    opening: "锅才用一次涂层就掉了，什么破质量！！"
    goal: {kind: refund, order: JJ240790, items: {不粘炒锅: 1}, reason: quality}
  - name: 炸锅的抽屉
    opening: "炸篮推不进去了 根本没法用"
    goal: {kind: refund, order: JJ239655, items: {空气炸锅: 1}, reason: quality}
  - name: 少了小锅
    opening: "箱子里只有炒锅和四件套，小锅呢？？"
    goal: {kind: refund, order: JJ240790, items: {不粘奶锅: 1}, reason: missing_item}
  - name: 台灯一直没到
    opening: "半个月了灯还没到，不等了，把钱退我"
    goal: {kind: refund, order: JJ240512, items: {护眼台灯: 1}, reason: not_received}
  - name: 床品不想要了
    opening: "床单被套那个没拆过，家里人说用不上，想退掉"
    goal: {kind: refund, order: JJ240790, items: {纯棉四件套: 1}, reason: no_reason}
  - name: 炸锅过了退货期
    opening: "空气炸锅买回来一直吃灰，能退吗"
    goal: {kind: refund, order: JJ239655, items: {空气炸锅: 1}, reason: no_reason, refused: window_closed}
  - name: 床品买小了
    opening: "我家床是一米八的，四件套买小了咋整"
    goal: {kind: exchange, order: JJ240790, items: {纯棉四件套: 1}, variant: "1.8米"}
  - name: 杯子换颜色
    opening: "那四个白杯子能不能都给我换成墨绿的"
    goal: {kind: exchange, order: JJ240881, items: {陶瓷马克杯: 4}, variant: 墨绿色}
  - name: 枕头拍错了
    opening: "枕头拍错了 别发了"
    goal: {kind: cancel, order: JJ240935}
  - name: 只说取消
    opening: "取消订单"
    goal: {kind: cancel, order: JJ240941}
  - name: 枕头寄给父母
    opening: "枕头是给我妈买的，忘了改成她家地址了"
    goal:
      kind: address
      order: JJ240935
      address: {name: 王秀兰, phone: "13900001234", region: 江苏省, city: 南京市, line1: 鼓楼区中山北路28号我爱我家小区3栋502, postcode: "210008", country: CN}
  - name: 台灯已发出不能改地址
    opening: "台灯能改送到我公司吗"
    goal:
      kind: address
      order: JJ240512
      refused: already_shipped
      address: {name: 李敏, phone: "13800005678", region: 浙江省, city: 杭州市, line1: 滨江区江南大道100号, postcode: "310051", country: CN}
  - name: 台灯到哪了
    opening: "我那个灯咋一直不动啊"
    goal: {kind: track, order: JJ240512}
  - name: 只发了单号
    opening: "JJ240512"
    goal: {kind: track, order: JJ240512}
  - name: 电磁炉能不能用
    opening: "你家炒锅电磁炉能用不"
    goal: {kind: article, article: "不粘锅可以用电磁炉吗？"}
  - name: 先问在吗再问包邮
    opening: "在吗"
    goal: {kind: article, article: "满多少包邮？"}
    message: "买多少钱可以包邮"
  - name: 单位报销要发票
    opening: "水壶那单单位要报销，给开个票呗"
    goal: {kind: request, order: JJ240881, topic: invoice}
    message: "订单JJ240881需要开发票"
  - name: 不想跟机器人说
    opening: "别给我整机器人 叫个活人来"
    goal: {kind: person}
