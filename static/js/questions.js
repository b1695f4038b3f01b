// Leads the focus from one question to the next, and keeps a half-filled form across a reload.

import { keep, restored } from "./drafts.js";

// Hidden and not removed, which would count as a new message.
function clearFault(field) {
  field?.querySelector(".fault")?.setAttribute("hidden", "");
  for (const control of field?.querySelectorAll("[aria-invalid]") ?? []) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
}

export function startQuestions(pane, box, toEnd) {
  const touch = matchMedia("(pointer: coarse)").matches;
  const last = (selector) => [...pane.querySelectorAll(selector)].at(-1);
  let answering; // the question that had the focus last
  let drafted;

  // It goes to the question and not to a control, which a second Enter would press.
  function moveOn() {
    if (answering.isConnected && answering.querySelector("form")) return;
    if (![document.body, answering].includes(document.activeElement)) return;
    const reply = last(".message:not([hidden], .outgoing)");
    if (!reply?.matches(".reply[aria-busy=false]")) return answering.focus({ preventScroll: true });
    const card = reply.nextElementSibling?.matches("[data-status=proposed]") && reply.nextElementSibling;
    answering = null;
    (card || last(".question:not(.optional):has(form)") || (touch ? null : box))?.focus({ preventScroll: true });
  }

  new MutationObserver(() => {
    pane.querySelector("#transcript:has(> *) ~ .welcome")?.remove();
    if (answering) moveOn();
    if (drafted && !drafted.isConnected) keep({ form: (drafted = undefined) });
  }).observe(pane, { childList: true, subtree: true, attributeFilter: ["aria-busy"] });

  document.addEventListener("focusin", ({ target }) => (answering = target.closest(".question")));
  pane.addEventListener("submit", ({ target }) => target.closest(".question:not(.optional)") && toEnd(), { capture: true });
  pane.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.response?.status === 422) answering?.querySelector("[aria-invalid]")?.focus();
  });

  // What unfolds at the pane's end would be out of sight.
  pane.addEventListener("click", ({ target }) => {
    const fold = target.closest(".question summary")?.parentElement;
    if (fold) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
  });

  pane.addEventListener("input", ({ target }) => {
    const { form } = target;
    if (!form?.closest(".question")) return;
    clearFault(target.closest(".fields > *"));
    drafted = form;
    keep({ form: { id: form.closest(".question").id, values: [...new FormData(form)].filter(([name]) => name !== "once") } });
  });

  restored.then(({ form: draft }) => {
    drafted = draft && document.getElementById(draft.id)?.querySelector("form");
    if (!drafted) return keep({ form: undefined });
    const values = new URLSearchParams(draft.values);
    for (const control of drafted.querySelectorAll("input:not([type=hidden]), select")) {
      if (control.matches("[type=checkbox], [type=radio]")) control.checked = values.getAll(control.name).includes(control.value);
      else control.value = values.get(control.name) ?? "";
      if (control.checked || control.matches("[type=text]")) control.closest("details")?.setAttribute("open", "");
    }
  });
}
