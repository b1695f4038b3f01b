"""Words that point the same way, so that an example with "cracked" also teaches "shattered".

A list decides nothing. It is one more term, and the examples settle what it is worth. The lists are
model-written. An English entry matches a word, give or take its ending; a Chinese one matches anywhere.
"""

SYNONYMS = {
    "money_back": """
        refund refunded reimburse reimbursement repay repayment rebate restitution compensate compensation
        chargeback money paisa paise
        退款 退钱 退费 返款 赔偿 赔付 补偿 到账 退回
    """,
    "return": """
        return exchange replace replacement swap wapas
        退货 退换 退掉 退了 想退 要退 能退 以退 换货 换新 补发 售后 返修
    """,
    "fault": """
        broken broke cracked damaged defect defective faulty torn tear ripped dent dented scratched
        shattered smashed leak spilled stain mouldy moldy rotten spoiled stale ruined snapped bent chipped
        crushed melted malfunction tampered kharab
        坏 破 碎 裂 烂 瑕疵 故障 失灵 划痕 变质 发霉 漏水 漏液 漏气 变形 死机 异响 生锈 污渍 质量问题
        少发 漏发 发错
    """,
    "cancel": """
        cancel cancelled cancelling cancellation void withdraw revoke
        取消 撤销 撤单 退单 作废 拦截
    """,
    "change": """
        change changing modify edit update updating amend correct alter adjust reschedule redirect
        改 变更 填错 写错 选错
    """,
    "order": "order purchase purchased bought 订单 单子 这单 那单 下单 我买的 拍的",
    "parcel": """
        parcel package shipment courier delivery deliver ship shipped shipping dispatch track transit arrive
        arriving arrival eta consignment
        快递 物流 包裹 配送 派送 发货 送货 到货 出库 揽收 分拣 送到 送达 运单
    """,
    "late": """
        late delay overdue waiting yet still urgent urgently hurry asap
        催 还没 还不 迟迟 太慢 加急 着急 尽快 快点
    """,
    "person": """
        agent human person representative operator executive staff manager supervisor advisor somebody
        someone employee helpline
        人工 真人 活人 经理 主管 专员 负责人 领导
    """,
    "contact": "talk speak chat contact call callback reach connect 联系 回电 打电话 转接",
    "complaint": "complain complaint grievance escalate 投诉 举报 维权 消协",
    "bot": "bot robot chatbot ai machine automated artificial 机器人 人工智能 自动回复",
    "thanks": "thank thanks thx thnx appreciate appreciated grateful thankful gratitude 谢 辛苦",
    "account": """
        account password login signup register registration username otp profile
        账号 帐号 账户 密码 登录 登陆 注册 验证码 绑定 实名
    """,
    "payment": """
        pay payment paypal upi cod emi card wallet instalment installment checkout
        支付 付款 分期 白条 花呗 信用卡
    """,
    "offer": """
        coupon voucher promo discount offer cashback loyalty membership deal
        优惠 券 折扣 满减 促销 活动 积分 会员 红包
    """,
    "invoice": "invoice receipt gst vat 发票 开票 专票 普票 增票 抬头 税号",
    "price_drop": "价保 保价 价格保护 降价 差价 差额",
    "goods": """
        product item model brand size colour color material fabric battery charger cable adapter headphone
        earbud speaker laptop tablet monitor keyboard camera printer router fridge washer oven blender
        kettle vacuum heater lamp bulb mattress pillow sofa chair desk shelf blanket curtain rug shirt dress
        jeans jacket shoe boot sock bag backpack bottle jar mug toy stroller cream serum lotion shampoo soap
        perfume lipstick supplement protein whey gainer creatine vitamin multivitamin capsule powder flavour
        flavor
        商品 产品 这款 型号 尺寸 尺码 材质 颜色 规格 配件 手机 电脑 耳机 冰箱 空调 洗衣机 热水器 音箱
        手表 相机 路由器 衣服 裤 鞋 床垫 沙发 奶粉 面膜 电池 充电
    """,
    "feature": """
        compatible waterproof wireless bluetooth usb hdmi watt volt inch dimension width height capacity
        adjustable removable washable rechargeable warranty genuine authentic original expiry stock install
        installation
        兼容 防水 蓝牙 功率 容量 像素 内存 保修 质保 正品 保质期 有货 补货 安装 功能
    """,
    "weather": """
        weather forecast rain raining snow sunny cloudy windy storm humid humidity celsius fahrenheit
        天气 下雨 下雪 气温 台风 雾霾 有雨
    """,
    "travel": """
        flight fly airline airport hotel motel hostel taxi uber bus subway traffic highway route passport
        vacation tourist sightseeing trip vaccine vaccination
        机票 航班 火车 高铁 动车 汽车票 大巴 公交 地铁 导航 路线 地图 酒店 旅游 景点 签证 怎么走
    """,
    "cooking": """
        recipe cook bake roast restaurant dinner lunch brunch breakfast cuisine pizza pasta soup chicken
        steak salad dessert cocktail
        做法 菜谱 食谱 怎么做 怎么煮 怎么炒 炖 红烧 清蒸 餐厅 吃法
    """,
    "media": """
        song music playlist album singer band movie film actor actress episode novel poem joke podcast
        concert headline celebrity
        歌 音乐 电影 电视剧 卫视 频道 节目 综艺 小说 诗 谜 笑话 新闻 播放 想听 影院
    """,
    "sport": """
        football soccer basketball baseball cricket tennis golf hockey nba nfl league tournament
        championship olympics lottery
        比赛 比分 赛程 联赛 足球 篮球 世界杯 彩票 开奖 福彩
    """,
    "study": """
        translate translation spell spelled spelt spelling define definition meaning word synonym grammar
        spanish french german italian japanese math equation multiply divided plus minus essay homework
        president planet invented population war
        翻译 英语 英文 日语 韩语 法语 单词 成语 作文 数学 等于
    """,
    "finance": """
        invest investment mortgage loan salary pension retirement bitcoin crypto currency yen peso nasdaq
        insurance job boss career
        股票 股价 股市 炒股 a股 美股 港股 涨停 跌停 大盘 基金 汇率 行情 房贷 工资 社保
    """,
    "illness": "病 症状 治疗 怎么治 疼 发烧 感冒 咳嗽 医院",
}
