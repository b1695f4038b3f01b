audit:
  prompt_saved: 保存提示词版本
  prompts_released: 变更生效的提示词
  scenario_exported: 将会话导出为场景

error:
  comparison_running: 已有一项对比正在进行。
  same_prompt: 内容没有变化，未生成新版本。
  no_scenario: 顾客还没有得到 AI 客服答复的消息，没有可重放的内容。
  unknown_version: 没有版本 {number}。

prompts:
  title: 提示词
  agents: 智能体
  based_on: 基于版本 {number}
  built_in: 内置模型不读提示词，接入大语言模型后版本才会生效。
  canary: "{percent}% 的新会话"
  compare: 对比
  compare_intro: 在独立的存储中，用同一批场景测试两个版本。使用大语言模型时会消耗较多 token。
  comparing: "正在运行场景… {done}"
  comparison: 版本对比
  conversations: 会话数
  cost: 费用
  cost_each: 每个会话的费用
  default_model: 默认模型
  discard: 放弃修改
  discard_confirm: 要放弃对这个智能体未保存的修改吗？
  edit: 编辑
  escalated: 转人工
  export: 导出为智能体文件
  failed: 至少失败一次
  fallbacks: 改由内置模型回答的轮次
  files: 文件
  answered: 已答复的轮次
  history: 版本
  intro: 保存的版本在发布前不会生效。每个会话始终使用它开始时的版本。
  k: 每个场景的运行次数
  known_miss: 已知问题：
  live: 生效中
  make_scenario: 下载为场景
  model: 模型
  no_verdict:
    fallbacks: 无法得出结论。有 {count} 轮由不读提示词的内置模型代替大语言模型作答。请检查大语言模型及各版本所用的模型，然后重新对比。
    no_llm: 无法得出结论。尚未接入大语言模型，而内置模型不读提示词，两个版本的回答完全相同。
  note: 改了什么，为什么
  passed: "每次都通过：{count}"
  percent: 新会话占比（%）
  prompt: 提示词
  promote: 全量发布
  release: 发布
  roll_back: 回滚
  save: 保存为新版本
  scenarios: "场景：{count}"
  seconds: 用时（秒）
  solved: 已评价中的已解决
  stopped: 对比已中断。
  tokens: Token
  try: 按此比例发布
  unsaved: 有未保存的修改
  version: 版本 {number}

replay:
  address: 上海市示例区示例路{number}号
