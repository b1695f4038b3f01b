// Sends the files that are picked, pasted or dropped, and fetches one where a link could not say who is asking.

import { hold } from "./holds.js";
import { frame, frameHeaders, requestHeaders } from "./host.js";
import { refusalIn, showNotice } from "./notice.js";
import { tray } from "./tray.js";

export function startUploads(button, picker) {
  const { url, field, maxBytes, tooLarge, sending } = picker.dataset;

  // What is wrong with it, if anything.
  async function upload(file) {
    if (file.size > Number(maxBytes)) return tooLarge;
    const body = new FormData();
    if (picker.form.elements.csrf) body.append("csrf", picker.form.elements.csrf.value);
    body.append(field, file);
    const response = await fetch(url, { method: "POST", body, headers: requestHeaders }).catch(() => null);
    if (!response?.ok) return response ? refusalIn(response) : document.body.dataset.offline;
    tray?.add(await response.json());
  }

  async function uploadAll(files) {
    // Or a reply could go without the file that it speaks of.
    const release = tray && hold(picker.form.querySelector(".primary"), "sent", Infinity);
    const faults = [];
    for (const file of files) {
      showNotice(sending, "accent");
      const fault = await upload(file);
      if (fault) faults.push(files.length > 1 ? `${file.name}: ${fault}` : fault);
    }
    showNotice(faults.join(" "));
    release?.();
  }

  button.addEventListener("click", () => {
    hold(button, "sent");
    picker.click();
  });
  document.addEventListener("click", ({ target }) => target.closest("[data-attaches]") && button.click());
  picker.addEventListener("change", () => {
    uploadAll([...picker.files]);
    picker.value = "";
  });

  // A customer's file goes at once, so only a choice in the picker sends one.
  if (!tray) return;
  const take = (event, { files }) => {
    if (!files.length) return;
    event.preventDefault();
    uploadAll([...files]);
  };
  // Cells copied from a spreadsheet come with a picture of themselves.
  picker.form.addEventListener("paste", (event) => event.clipboardData.getData("text") || take(event, event.clipboardData));
  const pane = picker.closest("main");
  pane.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  pane.addEventListener("drop", (event) => take(event, event.dataTransfer));
}

document.addEventListener("click", async (event) => {
  const link = frame && event.target.closest("a.file");
  if (!link) return;
  event.preventDefault();
  hold(link, "sent");
  const response = await fetch(link.href, { headers: frameHeaders }).catch(() => null);
  if (!response?.ok) return showNotice(document.body.dataset.offline);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: link.download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
});
