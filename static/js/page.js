// What the chat page and the staff desk share.

import { startComposer } from "./composer.js";
import { startUploads } from "./files.js";
import { follow } from "./follow.js";
import { startQuestions } from "./questions.js";
import { keepStreamAlive } from "./stream.js";
import { shareConnections } from "./tabs.js";

const $ = (id) => document.getElementById(id);

keepStreamAlive($("stream"), $("reconnecting"));
shareConnections($("stream"));

if ($("composer")) {
  const toEnd = follow($("scroller"), $("jump"));
  follow($("trace-scroller"));
  startComposer($("composer"), toEnd);
  startQuestions($("scroller"), $("composer").elements.text, toEnd);
}

if ($("attach")) startUploads($("attach"), $("picker"));

export function setPanel(open) {
  $("panel").classList.toggle("open", open);
  document.querySelector("[aria-controls=panel]").setAttribute("aria-expanded", open);
}

document.addEventListener("click", ({ target }) => {
  const open = $("panel")?.classList.contains("open");
  if (target.closest("[data-toggles-panel]")) setPanel(!open);
  else if (open && !target.closest("#panel")) setPanel(false);
});

document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-finds-order]") || !$("find-order")) return;
  $("find-order").open = true;
  $("find-order").querySelector("[name=order]").focus();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && $("panel")) setPanel(false);
});
