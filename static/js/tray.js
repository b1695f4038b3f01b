// The files that staff have uploaded for their next message. They are kept with its draft.

import { keep, restored } from "./drafts.js";

const list = document.getElementById("tray");
const names = {}; // by id, of those on their way too, since a refused message comes back
let ids = [];

function set(now) {
  ids = now;
  keep({ files: ids, names });
  list.replaceChildren(...ids.map((id) => {
    const item = document.getElementById("attached").content.firstElementChild.cloneNode(true);
    item.querySelector("span").textContent = names[id];
    item.querySelector("button").addEventListener("click", () => set(ids.filter((other) => other !== id)));
    return item;
  }));
}

export const tray = list && {
  add({ file_id, name }) {
    names[file_id] = name;
    set([...ids, file_id]);
  },
  // As a message's field.
  take() {
    const files = ids.join(" ");
    set([]);
    return files;
  },
  giveBack: (files) => files && set([...files.split(" "), ...ids]),
};

if (list) {
  restored.then((draft) => {
    Object.assign(names, draft.names);
    set(draft.files ?? []);
  });
}
