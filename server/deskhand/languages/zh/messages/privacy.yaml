unverified:
  badge: 未验证
  not_signed_in: 访客，未登录
  preview: "[未验证] {text}"
  sender: 发送时未验证身份

privacy:
  contacts: 联系方式
  erase_there: 请在店铺中删除
  find_by: 顾客编号、邮箱或电话
  in_shop: 店铺中的订单
  kept: 以下会话提到了其邮箱或电话，但可能属于别人，因此不会导出或删除。请逐个打开后再决定。
  not_signed_in: 未登录
  several: 找到{count}位不同的顾客。请分别导出或删除。

error:
  several_customers: 找到多位顾客。请在隐私页面查找并选择其中一位。
