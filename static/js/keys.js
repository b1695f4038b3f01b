// The desk by keyboard. An element with data-key is pressed by that key, or only focused if it is part of a form.
//
// In a conversation a letter is a shortcut only after Esc, or in the list. Anywhere else it is someone typing, and
// goes into the text box. No shortcut sends or resolves anything, or turns a note into a reply.

import { showToast } from "./notice.js";

const COMPOSING = 229;
const WORD_MS = 1000;
const FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=submit])";
const TAKES_SPACE = "button, summary, input, .scroller";

const box = document.querySelector("#composer textarea");
const note = document.getElementById("note");

let escaped = false;
let notChosen = null; // a control that has the focus, but was not reached with Tab
let strayed = false; // the text box holds typing that began somewhere else
let word = { text: "", at: 0 }; // shortcuts that may yet turn out to be the start of a word

function moveInList(step) {
  const rows = [...document.querySelectorAll(".rows a")];
  const here = rows.includes(document.activeElement) ? document.activeElement : rows.find((row) => row.ariaCurrent);
  rows[here ? rows.indexOf(here) + step : 0]?.focus();
}

function writeNote() {
  if (note && !note.checked) note.click();
  box?.focus();
}

function selectRow() {
  document.activeElement.closest(".rows li")?.querySelector("input")?.click();
}

const ACTIONS = { j: () => moveInList(1), k: () => moveInList(-1), r: () => box?.focus(), n: writeNote, x: selectRow };

function shortcutFor(key) {
  const control = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (!control) return ACTIONS[key];
  return control.form ? () => (notChosen = control).focus() : () => control.click();
}

// The key itself follows the focus into the box.
function typeInBox(start) {
  document.querySelector(":popover-open")?.hidePopover();
  box.focus();
  box.setRangeText(start, box.selectionStart, box.selectionEnd, "end");
  strayed = true;
}

function escape(target) {
  // That Esc closes something, and the person carries on writing.
  if (document.querySelector("#saved-replies:popover-open")) return setTimeout(() => box.focus());
  if (document.querySelector(":popover-open, #panel.open")) return;
  if (target.matches(`${FIELDS}, select`)) target.blur();
  escaped = true;
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const composing = event.isComposing || event.keyCode === COMPOSING;
  if (key === "Escape" && !composing) return escape(target);
  if (key === "Tab") notChosen = null;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph")) return;
  if (target.matches(FIELDS) || !(composing || key === "Dead" || [...key].length === 1)) return;
  if (target !== notChosen && (target.matches("select") || (key === " " && target.matches(TAKES_SPACE)))) return;

  const start = Date.now() - word.at < WORD_MS ? word.text : "";
  const shortcut = !composing && (!box || escaped || target.closest(".rows")) && shortcutFor(key);
  if (!shortcut) return box?.checkVisibility() && typeInBox(start);

  event.preventDefault();
  word = { text: start + key, at: Date.now() };
  if (!event.repeat || "jk".includes(key)) shortcut();
}, { capture: true });

// What began elsewhere may have been meant for a field that has gone, such as a card's amount.
document.addEventListener("keydown", (event) => {
  if (event.target !== box || event.key !== "Enter" || event.shiftKey || event.isComposing || !strayed) return;
  strayed = false;
  if (note.checked) return;
  event.preventDefault();
  event.stopPropagation();
  showToast(note.dataset.warning);
}, { capture: true });

document.addEventListener("focusin", ({ target }) => {
  escaped = false;
  if (target.matches(FIELDS)) word.text = "";
});

addEventListener("blur", () => (escaped = false));

document.addEventListener("pointerdown", ({ target }) => {
  const control = target.closest(`${TAKES_SPACE}, select, label`);
  notChosen = control?.control ?? control;
  escaped = false;
  strayed &&= !target.closest("#composer");
  word.text = "";
});
