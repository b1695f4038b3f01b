// Watches where the controls are, and holds any that comes to where the person was aiming at something else.

import { HOLD_MS, SLIP_PX, arrival, covers, hold } from "./holds.js";
import { frame } from "./host.js";

const CONTROLS = "button, a[href], summary, select, input:is([type=checkbox], [type=radio], [type=submit])";
const STILL_PX = 4;

const loadedAt = Date.now();
let pointer = arrival ?? {};
let known = [];
let gone = []; // a place may stand empty for a moment before another control takes it
let focused = {};
let changing = false;

const sends = (control) => (control.type === "submit" && control.form) || control.hasAttribute("hx-post");

// What pressing it would do. A swap may put a new element in for the same thing, or reuse one for another.
function meaningOf(control) {
  if (control.href) return control.href;
  const place = [control.form?.getAttribute("action"), control.getAttribute("hx-post"), control.name];
  if (!sends(control)) return JSON.stringify([...place, control.id, control.matches("summary") && control.textContent]);
  const hidden = control.form?.querySelectorAll("[type=hidden]:not([name=once])") ?? [];
  return JSON.stringify([...place, control.value, control.textContent, ...[...hidden].map(({ value }) => value)]);
}

function survey() {
  return [...document.querySelectorAll(CONTROLS)]
    .filter((control) => control.checkVisibility?.({ visibilityProperty: true }) ?? true)
    .map((control) => ({ control, box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width && box.bottom > 0 && box.top < innerHeight)
    .map((sight) => ({ ...sight, meaning: meaningOf(sight.control) }));
}

const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > STILL_PX && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > STILL_PX;

const among = (sights, { meaning, box }) =>
  sights.some((sight) => sight.meaning === meaning && Math.hypot(sight.box.x - box.x, sight.box.y - box.y) < STILL_PX);

function surprises({ control, box, meaning }) {
  if (covers(box, pointer, SLIP_PX)) return !known.some((sight) => sight.meaning === meaning && covers(sight.box, pointer));
  // A finger cannot be seen coming, so what sends a form is held wherever it takes another control's place.
  return sends(control) && gone.some((sight) => sight.meaning !== meaning && overlap(sight.box, box));
}

function check() {
  const [sights, at] = [survey(), Date.now()];
  gone = gone.filter((sight) => at - sight.at < HOLD_MS);
  gone.push(...known.filter((sight) => !among(sights, sight)).map((sight) => ({ ...sight, at })));
  for (const sight of sights) if (!among(known, sight) && surprises(sight)) hold(sight.control, "moved");
  known = sights;

  const { control, meaning } = focused;
  if (control === document.activeElement && control.form && meaningOf(control) !== meaning) control.blur();
}

function changed() {
  // After the other observers, which scroll. And again once the frame is laid out, which scrolls too.
  queueMicrotask(check);
  if (changing) return;
  changing = true;
  requestAnimationFrame(() => setTimeout(() => {
    changing = false;
    check();
  }));
}

// The person's own scrolling surprises nobody. The browser's, back to where the last page was, does.
function scrolled() {
  if (changing || Date.now() - loadedAt < HOLD_MS) check();
  else known = survey();
}

const listen = (name, listener) => addEventListener(name, listener, { capture: true, passive: true });
for (const name of ["pointermove", "pointerdown"]) listen(name, ({ clientX: x, clientY: y }) => (pointer = { x, y }));
for (const name of ["scroll", "resize"]) listen(name, scrolled);
for (const name of ["beforetoggle", "transitionend"]) listen(name, changed);
listen("focusin", ({ target }) => (focused = { control: target, meaning: meaningOf(target) }));
new MutationObserver(changed).observe(document.body, {
  subtree: true, childList: true, characterData: true, attributeFilter: ["class", "hidden", "open", "style", "action", "value"],
});

check();
// The widget's frame cannot tell where the press that opened it fell.
if (frame) for (const { control } of known.filter((sight) => sends(sight.control))) hold(control, "moved");
