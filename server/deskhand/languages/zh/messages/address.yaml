address:
  label:
    name: 收件人
    line1: 详细地址
    line2: 楼层、房间号
    number: 门牌号
    city: 城市
    city_district: 区
    city_post_town: 城镇
    city_suburb: 城区
    region: 省、州或地区
    region_area: 地区
    region_county: 郡或县
    region_department: 省
    region_emirate: 酋长国
    region_island: 岛
    region_parish: 区
    region_prefecture: 都道府县
    region_province: 省份
    region_state: 州
    postcode: 邮编
    postcode_eircode: 邮编（Eircode）
    postcode_pin: 邮编（PIN）
    postcode_zip: 邮编
    country: 国家或地区
    phone: 电话
  prompt:
    check: 如果地址有误或不完整，可以在这里修改。
    recipient: 我不确定订单 {order} 的新地址开头是不是收件人的姓名。如果是，请先写地址，再写“收件人”和姓名。如果不是，请原样再发一次。
    rest: 要修改订单 {order} 的地址，还需要{fields}。您也可以直接发送完整的新地址。
    unchanged: 订单 {order} 现在就是寄往这个地址。如需改寄别处，请告诉我完整的新地址。
    whole: 请告诉我订单 {order} 完整的新地址。

question:
  fault:
    phone: 这不是电话号码。
    postcode: 该国家或地区没有这样的邮编。
