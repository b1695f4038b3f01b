// Making and copying a secret, and showing only the field that a kind of destination has for one.

import { showToast } from "./notice.js";

const fieldBeside = (button) => button.closest(".secret").querySelector("input");

document.addEventListener("click", async ({ target }) => {
  if (target.matches("[data-makes-secret]")) {
    const bytes = crypto.getRandomValues(new Uint8Array(32));
    fieldBeside(target).value = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    fieldBeside(target).dispatchEvent(new Event("input", { bubbles: true }));
  } else if (target.matches("[data-copies-secret]") && fieldBeside(target).value) {
    // A page without HTTPS has no clipboard, and leaves the secret selected.
    fieldBeside(target).select();
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(fieldBeside(target).value);
    showToast(target.dataset.copied);
  }
});

const kind = document.querySelector("select[name=kind]");

function showSecretOfKind() {
  for (const part of kind.form.querySelectorAll("[data-kinds]")) {
    part.hidden = part.disabled = !part.dataset.kinds.split(" ").includes(kind.value);
  }
}

if (kind) {
  kind.addEventListener("change", showSecretOfKind);
  addEventListener("pageshow", showSecretOfKind); // after the browser has put back what was chosen
  showSecretOfKind();
}
