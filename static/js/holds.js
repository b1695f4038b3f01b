// A held control is dimmed and takes no click. It is held as "sent", just after it was pressed, or as
// "moved", when it has just come to where the person was aiming at something else.

import { showToast } from "./notice.js";

// Longer than a slow double click.
export const HOLD_MS = 750;
export const SLIP_PX = 10;
const LOADING_MS = 10000;

const holds = new Map();

// A frame that is denied cookies is denied storage too.
export function orNothing(use) {
  try { return use(); } catch { return null; }
}

// The click or Enter that led to this page, if one did. The second of a pair may be still to come.
const stored = orNothing(() => JSON.parse(sessionStorage.getItem("press")));
orNothing(() => sessionStorage.removeItem("press"));
export const arrival = Date.now() - stored?.at < LOADING_MS ? stored : null;
let lastPress = arrival && { ...arrival, at: Date.now(), madeAt: arrival.at };
let enteredHere = arrival?.key === "Enter";

function notePress(press) {
  lastPress = { ...press, at: Date.now() };
  orNothing(() => sessionStorage.setItem("press", JSON.stringify(lastPress)));
}

function isSecondPress({ key, x, y }) {
  if (!(Date.now() - lastPress?.at < HOLD_MS)) return false;
  return key ? key === lastPress.key : Math.hypot(x - lastPress.x, y - lastPress.y) < 3 * SLIP_PX;
}

export const covers = (box, { x, y }, slip = 0) =>
  x >= box.left - slip && x <= box.right + slip && y >= box.top - slip && y <= box.bottom + slip;

// Returns a function that ends this hold early. A control is free once all of its holds have ended.
export function hold(control, reason, ms = HOLD_MS) {
  const release = () => {
    holds.delete(release);
    mark(control);
  };
  holds.set(release, { control, reason });
  mark(control);
  if (ms < Infinity) setTimeout(release, ms);
  return release;
}

function mark(control) {
  const held = [...holds.values()].some((each) => each.control === control);
  control.toggleAttribute("data-held", held);
  control.ariaDisabled = held ? "true" : null;
}

// The pointer passes through a held control, to what lies around it. A key goes to the focus, wherever that has moved.
function holdAgainst({ target, detail, clientX: x, clientY: y }) {
  return [...holds.values()].find(({ control, reason }) => {
    if (control.contains(target)) return detail > 0 || reason === "sent";
    return detail > 0 && target.contains(control) && covers(control.getBoundingClientRect(), { x, y });
  });
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// Or the focus would leave the text box.
addEventListener("mousedown", (event) => holdAgainst(event) && event.preventDefault(), { capture: true });

addEventListener("click", (event) => {
  const press = event.detail ? { x: event.clientX, y: event.clientY } : { key: "Enter" };
  const held = holdAgainst(event);
  if (held) {
    stop(event);
    // Nobody meant the second half of a double click. Any other click is owed a reason.
    const isLate = Date.now() - lastPress?.madeAt > HOLD_MS;
    if (event.detail < 2 && (isLate || !isSecondPress(press))) showToast(document.getElementById("toast").dataset[held.reason]);
  }
  notePress(press);
}, { capture: true });

addEventListener("keydown", (event) => {
  const { key, repeat, shiftKey, target } = event;
  enteredHere &&= key === "Enter" && isSecondPress({ key });
  // Holding a key down presses once, whatever takes the focus meanwhile.
  const presses = key === "Enter" ? !shiftKey && !target.matches("textarea:not(#composer *)") : key === " " && target.matches("button, summary");
  if (presses && (repeat || enteredHere)) stop(event);
}, { capture: true });
addEventListener("input", () => (enteredHere = false), { capture: true });
