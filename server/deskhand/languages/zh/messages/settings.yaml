done:
  erased: 已删除，存储也已重写其文件。
  erased_not_rewritten: 已删除，但存储没有重写文件，数据仍残留在磁盘上。请在存储上执行 BGREWRITEAOF。
  saved: 已保存。

settings:
  add: 添加
  delete: 删除
  save: 保存
  title: 设置
  audit:
    title: 审计日志
    empty: 还没有记录。
    what: 操作
    when: 时间
    who: 操作人
    subject: 对象
  hours:
    title: 工作时间
    intro: 按店铺时区 {zone}。工作时间以外，要求人工的顾客会被告知您何时恢复。
    closed: 现在休息，{when}恢复。
    open: 现在是工作时间。
    holidays: 节假日，每行一个，例如 2027-01-01 或 2027-02-05 至 2027-02-12
    review_hours: 审批等待超过多少小时标记为超时
  password:
    title: 我的账号
    current: 当前密码
    intro: 修改后，其他设备上的登录都会失效。
    new: 新密码
  privacy:
    title: 隐私
    again: 如需永久删除，请再输入一次查找的内容
    customer: 单个顾客
    days: 会话沉寂多少天后删除（留空则一直保留）
    erase: 删除
    erase_intro: 将删除其会话、轨迹和图片。方案和订单会保留，但不含个人资料。备份不受影响。
    export: 导出
    find: 查找
    held: 会话{conversations}个，订单{orders}个，方案{proposals}个。
    retention: 保留期限
  saved_replies:
    title: 快捷回复
    empty: 还没有快捷回复。添加后会显示在回复框下方。
    name: 标题
    new: 新建快捷回复
    text: 内容
  team:
    title: 团队
    active: 正常
    disable: 停用
    disabled: 已停用
    enable: 启用
    intro: 团队成员处理收件箱并审批方案。管理员还可以管理团队、设置和隐私。
    make: {admin: 设为管理员, member: 设为团队成员}
    new: 新建账号
    role: 角色
    roles: {admin: 管理员, member: 团队成员}
    status: 状态

audit:
  account_added: 添加账号
  account_disabled: 停用账号
  account_enabled: 启用账号
  acknowledged: 将失败的方案移出列表
  approved: 批准
  completed: 勾销
  conversation_erased: 删除会话
  conversations_expired: 删除过期会话
  customer_erased: 删除顾客数据
  customer_exported: 导出顾客数据
  hours_changed: 修改工作时间
  password_changed: 修改密码
  proposed: 发起方案
  rejected: 拒绝
  reply_deleted: 删除快捷回复
  reply_saved: 保存快捷回复
  retention_changed: 修改保留期限
  role_changed: 修改角色
  trace_exported: 导出轨迹
