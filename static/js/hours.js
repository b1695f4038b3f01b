// The opening hours' form: adding and removing a day's rows, and copying the first day to the next four.

const days = [...document.querySelectorAll("#week .day")];
const rowsOf = (day) => [...day.querySelectorAll(".span")];
const inputsOf = (row) => [...row.querySelectorAll("input")];

// With no row to copy from, it is emptied.
function copyRow(row, from) {
  row.hidden = from?.hidden ?? true;
  inputsOf(row).forEach((input, place) => {
    const source = from && inputsOf(from)[place];
    if (input.type === "checkbox") input.checked = source?.checked ?? false;
    else input.value = source?.value ?? "";
  });
}

document.getElementById("week").addEventListener("click", ({ target, detail }) => {
  const day = target.closest(".day");
  if (detail > 1) return;  // rows move under the second click of a double click
  if (target.matches("[data-adds]")) {
    const row = day.querySelector(".span[hidden]");
    row.hidden = false;
    inputsOf(row)[0].focus();
  } else if (target.matches("[data-removes]")) {
    copyRow(target.closest(".span"));
    day.querySelector("[data-adds]").focus();
  } else if (target.matches("[data-copies]")) {
    for (const other of days.slice(1, 5)) {
      other.querySelector("select").value = day.querySelector("select").value;
      rowsOf(other).forEach((row, place) => copyRow(row, rowsOf(day)[place]));
    }
  }
});
