// Sends messages in order, shows each at once, and never loses what was typed.

import { keep, restored } from "./drafts.js";
import { requestHeaders, sendInOrder, takePass } from "./host.js";
import { refusalIn, showNotice } from "./notice.js";
import { tray } from "./tray.js";

const SAFARI_COMPOSING = 229;

// The box for a one-time code stands right above this one. As a message, the code could pass for a postcode.
function tookCode(text) {
  const form = document.querySelector("#code form");
  if (!(form && /^\d{6}$/.test(text.normalize("NFKC").replace(/[\s.]/g, "")))) return false;
  form.elements.code.value = text.replace(/[\s.]/g, "");
  form.requestSubmit();
  return true;
}

export function startComposer(form, toEnd) {
  const box = form.elements.text;
  const sendButton = form.querySelector("button:not([type=button])");
  const outbox = document.getElementById("outbox");
  const transcript = document.getElementById("transcript");
  const unsent = new Map(); // by client id, until the server has answered
  const touch = matchMedia("(pointer: coarse)").matches;

  function setDraft(text) {
    if (box.value !== text) box.value = text;
    keep({ text });
    box.style.height = "auto";
    box.style.height = `${box.scrollHeight}px`;
  }

  function send(text, files) {
    // Taken now: staff may switch between reply and note before this one's turn to go.
    const { csrf, once, ...fields } = Object.fromEntries(new FormData(form));
    const enqueue = show({ ...fields, ...(files && { attachments: files }), text, client_id: crypto.getRandomValues(new Uint32Array(3)).join("-") });
    showNotice("");
    toEnd();
    enqueue();
  }

  // Returns a function that sends it.
  function show(message) {
    const bubble = document.getElementById("outgoing").content.firstElementChild.cloneNode(true);
    bubble.dataset.clientId = message.client_id;
    bubble.querySelector(".bubble").textContent = message.text || "…";
    bubble.classList.add("failed");
    const body = new URLSearchParams(message);
    for (const { name, value } of form.querySelectorAll("[type=hidden]")) body.set(name, value);
    bubble.classList.toggle("note", body.has("note"));
    const enqueue = () => {
      bubble.classList.remove("failed");
      sendInOrder(() => post(bubble, body));
    };
    bubble.querySelector("button").addEventListener("click", enqueue);
    outbox.append(bubble);
    keep({ unsent: [...unsent.set(message.client_id, message).values()] });
    return enqueue;
  }

  function settle({ dataset }) {
    if (unsent.delete(dataset.clientId)) keep({ unsent: [...unsent.values()] });
  }

  async function post(bubble, body) {
    const options = { method: "POST", body, headers: requestHeaders, signal: AbortSignal.timeout(45000) };
    const response = await fetch(form.action, options).catch(() => null);
    if (response?.ok) {
      settle(bubble);
      return takePass(response, form);
    }
    // It may have arrived all the same. A retry carries the same id, so it cannot arrive twice.
    if (!response || response.status >= 500) return bubble.classList.add("failed");

    settle(bubble);
    bubble.remove();
    if (body.has("note")) {
      form.elements.note.checked = true;
      form.elements.note.dispatchEvent(new Event("change"));
    }
    setDraft([body.get("text"), box.value].filter(Boolean).join("\n"));
    tray?.giveBack(body.get("attachments"));
    showNotice(await refusalIn(response));
  }

  // The stream brings the message back as the log has it, and that replaces the one shown at once.
  function dropArrived() {
    for (const bubble of [...outbox.children]) {
      if (!transcript.querySelector(`[data-client-id="${bubble.dataset.clientId}"]`)) continue;
      settle(bubble);
      bubble.remove();
    }
  }
  new MutationObserver(dropArrived).observe(transcript, { childList: true });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [text, files] = [box.value, tray?.take()];
    setDraft("");
    if (tookCode(text)) return;
    // Such as after picking a photo, which goes by itself.
    if (text.trim() || files) send(text, files);
    box.focus();
  });

  // The starter, and the rows of an order list.
  document.getElementById("quick")?.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter.value);
  });

  box.addEventListener("input", () => setDraft(box.value));
  box.addEventListener("keydown", (event) => {
    const composing = event.isComposing || event.keyCode === SAFARI_COMPOSING;
    if (event.key !== "Enter" || event.shiftKey || composing || touch) return;
    event.preventDefault();
    sendButton.click();
  });

  restored.then((draft) => {
    setDraft(box.value || draft.text || "");
    // They wait for a press: by now a "yes" could answer something else.
    draft.unsent?.forEach(show);
    dropArrived();
  });
  if (!touch && window === top) box.focus();
}
