// What every form does: it goes once for each press, clears the last notice, and says when it got no answer.

import { forgetDrafts } from "./drafts.js";
import { hold } from "./holds.js";
import "./moves.js";
import { showNotice } from "./notice.js";

// A page that is told to leave may stay after all, if the person stops it.
const LEAVING_MS = 10000;

const whileAnswering = new WeakMap();

// A change to the form makes the next press a new one, however soon it comes.
function holdPressed(button) {
  const release = hold(button, "sent");
  button.form?.addEventListener("input", release, { once: true, capture: true });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.dataset.confirm && !confirm(form.dataset.confirm)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  if (form.matches("[action$='sign-out']")) forgetDrafts();
  if (event.submitter) holdPressed(event.submitter);
  // Such a form ends the stream itself, and the reload that follows would cancel it.
  if ("leaves" in form.dataset) document.getElementById("stream")?.setAttribute("data-leaving", "");
  if (form.hasAttribute("hx-post")) showNotice("");
  // A card's buttons go away once pressed, and focus would go with them.
  form.closest(".card")?.focus({ preventScroll: true });
}, { capture: true });

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  const { sourceElement, sourceEvent, request } = ctx;
  if (request.method === "GET" || !["submit", "click"].includes(sourceEvent.type)) return;
  if (sourceEvent.type === "click") holdPressed(sourceElement);
  const buttons = [...(request.form?.elements ?? [sourceElement])].filter((each) => each.matches("button, [type=submit]"));
  whileAnswering.set(ctx, buttons.map((button) => hold(button, "sent", Infinity)));
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  const leaving = ctx.hx?.redirect || ctx.hx?.refresh;
  for (const release of whileAnswering.get(ctx) ?? []) setTimeout(release, leaving ? LEAVING_MS : 0);

  // The server takes the same key for a repeat. So the key stays if the answer was lost: the form may have arrived.
  const key = ctx.request.form?.elements.once;
  if (!key || leaving || !ctx.response || ctx.response.status >= 500) return;
  key.value = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
});

document.addEventListener("htmx:error", ({ target }) => {
  if (target.id !== "stream") showNotice(document.body.dataset.offline);
});

// The word after an accepted form is said once, not at every reload.
const url = new URL(location);
if (url.searchParams.has("done")) {
  url.searchParams.delete("done");
  history.replaceState(null, "", url);
}

// A long request's progress is asked for only while it runs.
const progress = document.getElementById("progress");
if (progress) setInterval(() => progress.checkVisibility() && progress.dispatchEvent(new Event("tick")), 1000);
