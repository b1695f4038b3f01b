// What the staff desk adds to the page.

import { startAlerts } from "./alerts.js";
import "./drafting.js";
import { hold } from "./holds.js";
import "./keys.js";
import { setPanel } from "./page.js";
import "./selection.js";

const $ = (id) => document.getElementById(id);
const POINTER_REST_MS = 1500;

startAlerts($("alerts"), $("stream"));

// Rows do not move under a pointer that is on its way to one.
let pointedAt = 0;
document.addEventListener("pointermove", ({ target }) => {
  if (target.closest(".rows")) pointedAt = Date.now();
});
$("stream").addEventListener("htmx:sse:before:message", ({ detail }) => {
  const wait = pointedAt + POINTER_REST_MS - Date.now();
  if (wait > 0 && detail.message.data.includes('hx-target="#list"')) {
    detail.waitUntil(new Promise((resolve) => setTimeout(resolve, wait)));
  }
});

// A folded form is opened to be filled in, so typing goes to its first empty field.
document.addEventListener("click", (event) => {
  const fold = event.target.closest(".actions summary")?.parentElement;
  if (!fold || fold.open) return;
  event.preventDefault();
  fold.open = true;
  fold.querySelector("input:invalid")?.focus({ preventScroll: true });
  fold.querySelector("form").scrollIntoView({ block: "nearest" });
});

// Once it is sent, it folds away and its card shows the result. Elsewhere, a refusal stands with its form.
document.addEventListener("submit", ({ target: form }) => {
  const [fold, menu, card] = [".actions details", "#snooze-menu", ".proposal"].map((place) => form.closest(place));
  if (!(fold || menu || form.id === "add-tag")) return;
  form.querySelector(".alert")?.remove();
  document.addEventListener("htmx:finally:request", function answered({ detail: { ctx } }) {
    if (ctx.sourceElement !== form) return;
    document.removeEventListener("htmx:finally:request", answered);
    if (ctx.response?.status < 400) {
      if (fold) fold.open = false;
      menu?.hidePopover();
      form.reset();
      card?.scrollIntoView({ block: "nearest" });
    } else if (!card) {
      form.append(...$("notice").children);
      form.scrollIntoView({ block: "nearest" });
    }
  });
}, { capture: true });

if ($("composer")) {
  const box = $("composer").elements.text;
  const tabs = [...document.querySelectorAll("[role=tab]")];

  const select = (chosen) => {
    for (const tab of tabs) {
      tab.ariaSelected = tab === chosen;
      $(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    sessionStorage.setItem("tab", chosen.id);
  };
  for (const tab of tabs) tab.addEventListener("click", () => select(tab));
  select($(sessionStorage.getItem("tab")) ?? tabs[0]);

  const showLinkedTurn = () => {
    const turn = location.hash.startsWith("#trace-") && $(location.hash.slice(1));
    if (!turn) return;
    select($("trace-tab"));
    setPanel(true);
    // After the pane has scrolled to its end, as it does when it is first shown.
    setTimeout(() => turn.scrollIntoView(), 50);
  };
  // A conversation may hold several tasks, and each row of a queue leads to its own.
  const showLinkedCard = () => {
    const card = $(location.hash.slice(1));
    if (card?.matches(".proposal")) setTimeout(() => card.scrollIntoView({ block: "center" }), 50);
  };
  for (const show of [showLinkedTurn, showLinkedCard]) {
    addEventListener("hashchange", show);
    show();
  }

  // Kept with the draft: a note that came back as a reply after a reload would reach the customer.
  const replyPlaceholder = box.placeholder;
  const modeKey = `note:${location.pathname}`;
  const showMode = () => {
    box.placeholder = $("note").checked ? $("note").dataset.placeholder : replyPlaceholder;
    sessionStorage.setItem(modeKey, $("note").checked);
  };
  $("note").checked ||= sessionStorage.getItem(modeKey) === "true";
  $("note").addEventListener("change", showMode);
  showMode();

  // Whoever ticks a box under the text box goes on to type.
  for (const option of document.querySelectorAll("input[form=composer]")) {
    option.addEventListener("click", () => {
      box.focus();
      // Its tick has moved, and a double click would move it back.
      hold(option.closest("label"), "moved");
    });
  }

  $("saved-replies")?.addEventListener("click", ({ target }) => {
    if (!target.closest("button")) return;
    $("saved-replies").hidePopover();
    box.focus();
    box.setRangeText(target.closest("button").value, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  });
}
