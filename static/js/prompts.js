// Keeps edits to prompts in this browser until they are saved or discarded.
// A draft is filed under the text that it began from, so it shows in every version that has that text.
// That is how edits to one agent outlast saving another, which leads to a new version's page.

import { orNothing } from "./holds.js";

const FIELDS = ["prompt", "model", "note"];

// As the server would save it.
const textOf = ({ prompt, model }) => JSON.stringify([prompt.trim(), model.trim()]);

function keepDrafts(form) {
  const key = `prompt-draft:${form.dataset.draft}`;
  const fold = form.closest("details");
  const values = (which) => Object.fromEntries(FIELDS.map((name) => [name, form.elements[name][which]]));
  const saved = textOf(values("defaultValue"));
  const stored = () => orNothing(() => JSON.parse(localStorage.getItem(key))) ?? {};

  function keep(draft) {
    // One that led to the text on this page has been saved.
    const others = Object.entries(stored()).filter(([from, each]) => from !== saved && textOf(each) !== saved);
    const drafts = draft ? [...others, [saved, draft]] : others;
    orNothing(() => drafts.length ? localStorage.setItem(key, JSON.stringify(Object.fromEntries(drafts))) : localStorage.removeItem(key));
    for (const mark of fold.querySelectorAll("[data-unsaved]")) mark.hidden = !draft;
  }

  form.addEventListener("input", () => {
    const typed = values("value");
    keep(textOf(typed) !== saved || typed.note ? typed : null);
  });
  form.addEventListener("reset", (event) => {
    if (confirm(form.querySelector("[type=reset]").dataset.confirm)) keep(null);
    else event.preventDefault();
  });

  const draft = stored()[saved];
  if (draft) for (const name of FIELDS) form.elements[name].value = draft[name];
  fold.open ||= Boolean(draft);
  keep(draft);
}

document.querySelectorAll("form[data-draft]").forEach(keepDrafts);
