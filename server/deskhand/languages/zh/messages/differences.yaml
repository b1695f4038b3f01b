differences:
  title: 待核对
  apart: 不在这{change}之内，那是另外的退款。
  count: 有{count}个订单的已退款金额与这里的退款对不上，请到工作台的“待核对”处理。
  fell: 之前导入的文件显示已退款{before}，最新的文件显示{after}。如果最新导入的是旧文件，重新导入一份新的即可消除此项。
  gap: 这里的退款中，还没有在导出文件里出现的共{ours}，相差{gap}。请在店铺后台查看该订单，并逐笔回答：
  included: 已经退了，包含在这{change}之内。
  included_in_part: 这{change}是它的一部分，还需再退{rest}。
  lower_is_right: "{after}是对的"
  more: 处理完这些之后，还有{count}个。
  none: 没有需要核对的订单。导入的订单与这里的退款一致。
  order: 订单 {order}，实付{paid}
  rose: 导出文件中的已退款金额从{before}变为{after}，增加了{change}。
  settle: 确认核对
  before_paying:
    counted: 最新的导出文件显示这笔已经退款，请勿重复退款，直接标记完成即可。
    in_part: 最新的导出文件显示其中{counted}已退，只需再退{rest}。
    in_shop: 店铺显示该订单已退款{counted}，请确认退的不是这些商品。
    restored: Deskhand 曾从备份恢复。请先到店铺后台确认这一项还没有办理过。
    unsettled: 该订单的已退款金额有变动且对不上，请先核对再退款。

restore:
  title: 已从备份恢复
  advice: |-
    备份时间为 {when}，Deskhand 不知道此后发生的事。
    如果连接了店铺系统，它会先到店铺查询再退款，无法确定时交给人工。
    如果订单是导入的，请自行检查：
    1. 重新导入一份最新的订单文件，把此后的退款计算在内。
    2. 办理每项待办之前，先到店铺后台查看，它可能已经办过了。
    3. 为较早的订单办理新退款之前，确认该商品此后没有退过款。
    此后提交的请求和对顾客数据的删除需要重新操作。
  checked: 我已检查
  open: 备份中尚未办完的：

done:
  settled: 已核对。

audit:
  restore_checked: 恢复后检查了店铺
  settled: 核对了已退款金额

error:
  answer_each: 请逐笔回答增加的金额是否包含该退款。
  figures_changed: 打开页面后该订单又有变动，请刷新后再看。
  other_currency: 该订单的币种已变为 {currency}。请驳回此项，再重新发起。
  settle_first: 订单 {order} 的已退款金额与这里的退款对不上，请先到“待核对”处理。
