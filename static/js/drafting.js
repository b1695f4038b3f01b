// Asks the model for a draft, and puts it after whatever has been typed. It sends nothing.

import { hold } from "./holds.js";
import { requestHeaders } from "./host.js";
import { refusalIn, showNotice } from "./notice.js";

const button = document.getElementById("draft");

button?.addEventListener("click", async () => {
  const { url, working, ready, articles, leftOut } = button.dataset;
  const { csrf, translate, text: box } = document.getElementById("composer").elements;
  const release = hold(button, "sent", Infinity);
  hold(button, "sent");
  showNotice(working, "accent");
  const body = new URLSearchParams({ csrf: csrf.value, translate: translate.checked });
  const response = await fetch(url, { method: "POST", body, headers: requestHeaders }).catch(() => null);
  release();
  if (!response?.ok) return showNotice(response ? await refusalIn(response) : document.body.dataset.offline);

  const draft = await response.json();
  box.value = [box.value.trim(), draft.text].filter(Boolean).join("\n\n");
  box.dispatchEvent(new Event("input"));
  box.focus();
  const listed = (label, texts) => texts.length && `${label} ${texts.map((text) => `“${text}”`).join(" ")}`;
  const told = [draft.text && ready, listed(articles, draft.articles), listed(leftOut, draft.left_out)];
  showNotice(told.filter(Boolean).join(" "), draft.left_out.length ? "warn" : "accent");
});
