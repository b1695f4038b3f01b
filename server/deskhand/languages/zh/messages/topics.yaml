# Why a conversation went to a person at once, for staff.
topic:
  asked_before: 顾客表示之前已经问过
  danger: 危险或人身伤害
  dispute: 拒付或付款争议
  legal: 提到法律途径或向监管部门投诉

settings:
  topics:
    label: 直接转人工的话题，填写关键词或短语，每行一个
    hint: 拒付、法律纠纷、危险或受伤，以及顾客表示之前问过的，总是直接转人工。
