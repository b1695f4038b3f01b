// The chat page inside the widget: it talks to widget.js on the shop's page.

import { restore } from "./drafts.js";
import { frame, frameHeaders, tell } from "./host.js";
import "./page.js";

const box = document.getElementById("composer").elements.text;
const transcript = document.getElementById("transcript");
const INCOMING = '.staff_message, .reply[aria-busy="false"]:not([hidden]), .proposal:is([data-status="done"], [data-status="rejected"], [data-status="failed"])';

const report = () => tell("count", { count: transcript.querySelectorAll(INCOMING).length });

document.addEventListener("htmx:config:request", ({ detail }) => Object.assign(detail.ctx.request.headers, frameHeaders));
document.addEventListener("reopen", ({ detail: { link, pass, done } }) => tell("reopen", { link, pass, done }));
document.addEventListener("keydown", ({ key }) => key === "Escape" && !document.querySelector(".open, :popover-open") && tell("close"), { capture: true });
document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-tell]");
  if (!control) return;
  event.preventDefault();
  tell(control.dataset.tell, { link: control.dataset.link });
});

// A new tab has no cookie either, so a return's slip or label is asked for with the frame's token.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link?.origin !== location.origin || !/\/proposals\/[\w-]+\/(slip|label)$/.test(link.pathname)) return;
  event.preventDefault();
  const action = `${link.pathname}?lang=${frame.language}`;
  const form = Object.assign(document.createElement("form"), { method: "post", action, target: "_blank", hidden: true });
  form.append(Object.assign(document.createElement("input"), { name: "token", value: frame.token }));
  document.body.appendChild(form).submit();
  form.remove();
});

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || origin !== frame.origin) return;
  if ("draft" in data) restore(data.draft);
  if (data.focus) box.focus();
});

new MutationObserver(report).observe(transcript, { subtree: true, childList: true, attributeFilter: ["aria-busy", "data-status"] });
tell("ready", { link: frame.link, browser: frame.browser });
report();
