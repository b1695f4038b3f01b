// Keeps what was typed and not yet sent across a reload, and gives it back only to whoever typed it.

import { orNothing } from "./holds.js";
import { frame, tell } from "./host.js";

const PREFIX = "draft:";
const composer = document.getElementById("composer");
const key = PREFIX + composer?.action;
const sender = composer?.dataset.sender;

let drafts; // by sender, once they are restored
let resolve;
export const restored = new Promise((given) => (resolve = given));

// A frame that is denied cookies is denied storage too, so there the shop's page keeps them, and hands them in.
export function restore(stored) {
  const parsed = orNothing(() => JSON.parse(stored).drafts) ?? { [sender]: { text: stored } };
  // What a guest was writing stays with them when they sign in.
  const { "": guests, ...others } = parsed;
  drafts = { ...others, [sender]: guests?.text || guests?.unsent?.length ? { ...parsed[sender], ...guests } : parsed[sender] };
  resolve(drafts[sender] ?? {});
}

export function keep(parts) {
  if (!drafts) return;
  drafts[sender] = { ...drafts[sender], ...parts };
  const text = JSON.stringify({ drafts });
  if (frame) tell("draft", { text });
  else orNothing(() => sessionStorage.setItem(key, text));
}

export function forgetDrafts() {
  drafts = null;
  orNothing(() => Object.keys(sessionStorage).forEach((name) => name.startsWith(PREFIX) && sessionStorage.removeItem(name)));
}

if (composer && !frame) restore(orNothing(() => sessionStorage.getItem(key)));
