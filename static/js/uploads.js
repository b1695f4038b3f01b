// An import page checks again whenever its file or a choice changes, so it never shows an older check.

import { showNotice } from "./notice.js";

const form = document.getElementById("upload");

form.addEventListener("change", ({ target }) => {
  if ("keepsCheck" in target.dataset) return;
  showNotice("");
  document.querySelector(".alert.done")?.remove();
  // What was chosen for one file, such as the order of its dates, says nothing of the next.
  if (target.type === "file") document.getElementById("check").replaceChildren();
  if (form.checkValidity()) form.dispatchEvent(new Event("recheck"));
});

// A check changes nothing, so it needs no key against repeats. With one, it could be given the answer to the
// last check, since the server compares only the start of a large form.
form.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement === form) ctx.request.body.delete("once");
});
