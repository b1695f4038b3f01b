tags:
  title: 标签
  one: 标签
  new: 新标签
  add: 添加
  remove: 移除标签 {tag}
  added: "{author} 添加了标签“{tag}”"
  removed: "{author} 移除了标签“{tag}”"
  only: 仅显示带有“{tag}”标签的会话。
snooze:
  action: 暂缓
  title: 暂缓至
  intro: 到时会回到“等待人工”；顾客给人工客服发消息时会提前回来。顾客不会收到提示。
  for: {hour: 1 小时后, hours: 4 小时后, tomorrow: "明天 09:00", monday: "下周一 09:00"}
  other: 其他时间（{zone}）
  until: 暂缓至 {when}
  left: "{time}后回来"
  by: "{author} 将会话暂缓至 {when}"
  wake: 结束暂缓
  woken: 暂缓已结束
  woken_by: "{author} 结束了暂缓"
bulk:
  title: 已选会话
  select: 选择 {name} 的会话
  all: 全选本页
  none: 取消选择
  selected: 已选 {count} 个
  what: 选择操作
  apply: 执行
  do: {assign: 分配给, tag: 添加标签, untag: 移除标签, snooze: 暂缓至, wake: 结束暂缓, hand_back: 交回 AI 客服, resolve: 标记已解决}
  done:
    assign: 已分配 {count} 个。
    tag: 已为 {count} 个添加标签。
    untag: 已为 {count} 个移除标签。
    snooze: 已暂缓 {count} 个。
    wake: 已有 {count} 个回到“等待人工”。
    hand_back: 已交回 {count} 个。
    resolve: 已解决 {count} 个。
  still_open: 其中 {count} 个仍有卡片待处理，卡片留在各自的队列中。
  skipped: 另有 {count} 个不适用此操作，未作改动。
draft:
  action: 起草回复
  working: 正在起草…
  ready: 发送前请先阅读并修改这份草稿。
  articles: 提供给模型的文章：
  left_out: 以下内容没有记录依据，已略去：
files:
  attach: 添加附件
  attached: 待发送的附件
  remove: 移除此附件
  hidden: 一个文件，仅顾客本人和工作人员可见
  no_words: 请查看附件。
  too_large: 文件太大了。图片不能超过 {photo} MB，其他文件不能超过 {file} MB。
built_in:
  file: 收到您的文件了。我读不了文件，但工作人员可以，文件会保留在本会话中。
error:
  bad_snooze: 请选择一年之内的将来时间。
  bad_tag: 请输入不超过 {length} 个字的标签，多个标签用逗号分隔。
  empty_file: 这个文件是空的。
  expired_file: 有附件添加已超过一天，已失效。请移除后重新添加。
  large_file: 文件超过了 {megabytes} MB，请换一个小一些的。
  no_draft: 模型没有响应，未能生成草稿。请重试，或自行撰写回复。
  no_draft_budget: 模型用量已达上限，未能生成草稿。
  no_room_for_files: 本会话放不下这个文件了，最多可存 {megabytes} MB 或 {megabytes} 个小文件。
  none_selected: 请至少选择一个会话。
  nothing_to_draft: 顾客还没有发来需要回复的内容。
  snoozed_resolved: 会话已解决，不能暂缓。
  too_many_files: 一条消息最多附带 {limit} 个文件。
  too_many_tags: 一个会话最多有 {limit} 个标签。
  unknown_file: 没有这个文件。
