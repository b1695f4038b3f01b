audit:
  prompt_saved: Saved a prompt version
  prompts_released: Changed which prompts are live
  scenario_exported: Made a scenario of a conversation

error:
  comparison_running: A comparison is running already.
  same_prompt: Nothing was changed, so no version was made.
  no_scenario: The customer has said nothing that the agents answered, so there is nothing to replay.
  unknown_version: There is no version {number}.

prompts:
  title: Prompts
  agents: Agents
  based_on: Based on version {number}
  built_in: The built-in model reads no prompt, so versions take effect once an LLM is set.
  canary: "{percent}% of new conversations"
  compare: Compare
  compare_intro: Plays the same scenarios on two versions, in a store of their own. With an LLM this uses many tokens.
  comparing: "Playing scenarios… {done}"
  comparison: Comparison
  conversations: Conversations
  cost: Cost
  cost_each: Cost per conversation
  default_model: The default model
  discard: Discard my edits
  discard_confirm: Discard your unsaved edits to this agent?
  edit: Edit
  escalated: To a person
  export: Export as an agent file
  failed: Failed at least once
  fallbacks: Turns that the built-in model took over
  files: The files
  answered: Turns answered
  history: Versions
  intro: A saved version changes nothing until you release it. Each conversation keeps the version that it began with.
  k: Runs of each
  known_miss: "Known miss:"
  live: Live
  make_scenario: Download as a scenario
  model: Model
  no_verdict:
    fallbacks: "No verdict. The built-in model, which reads no prompt, answered in place of the LLM (turns: {count}). Check the LLM and each version's model, then compare again."
    no_llm: No verdict. No LLM is set, and the built-in model reads no prompt, so it answers the same in both versions.
  note: What changed, and why
  passed: "Passed every time: {count}"
  percent: Share of new conversations (%)
  prompt: Prompt
  promote: Make it live for all
  release: Release
  roll_back: Roll back
  save: Save as a new version
  scenarios: "Scenarios: {count}"
  seconds: Seconds
  solved: Solved, of those rated
  stopped: The comparison broke off.
  tokens: Tokens
  try: Release to this share
  unsaved: Unsaved edits
  version: Version {number}

replay:
  address: "{number} Example Street, Springfield"
