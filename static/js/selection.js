// Several conversations at once. The stream draws the list again and again, so what is ticked is kept here.

const form = document.getElementById("bulk");
const [all, count, result] = ["select-all", "selected", "bulk-result"].map((id) => document.getElementById(id));
const boxes = () => [...document.querySelectorAll("input[form=bulk]")];
let chosen = new Set();

// One that has left the list is dropped, so nothing is done to what cannot be seen.
function choose(ids) {
  const listed = new Set(boxes().map((box) => box.value));
  chosen = new Set([...ids].filter((id) => listed.has(id)));
  for (const box of boxes()) box.checked = chosen.has(box.value);
  form.hidden = !chosen.size;
  all.checked = chosen.size === listed.size;
  count.textContent = count.dataset.text.replace("#", chosen.size);
}

function showFields() {
  for (const field of form.querySelectorAll("[data-for]")) {
    field.hidden = field.disabled = !field.dataset.for.split(" ").includes(form.elements.do.value);
  }
}

document.addEventListener("change", ({ target }) => {
  if (target === all) return choose(all.checked ? boxes().map((box) => box.value) : []);
  if (target === form.elements.do) return showFields();
  if (target.name !== "ids") return;
  result.replaceChildren();
  chosen[target.checked ? "add" : "delete"](target.value);
  choose(chosen);
});
document.getElementById("select-none").addEventListener("click", () => choose([]));
document.getElementById("stream").addEventListener("htmx:sse:after:message", () => choose(chosen));

// The conversation's own line for refusals is out of sight on a phone, and missing when none is open.
form.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  ctx.hx.retarget &&= "#bulk-result";
  if (ctx.response.status >= 400) return;
  form.reset();
  showFields();
  choose([]);
});

showFields();
choose([]);
