// The palette: "/" or Ctrl+K, a few letters, and Enter.

const dialog = document.getElementById("palette");
const form = document.getElementById("palette-form");
const input = form.elements.q;
const list = document.getElementById("palette-hits");
const hint = list.firstElementChild;
const hits = () => [...list.querySelectorAll(".hit")];

let shown = "";
let searching = null;

// One request at a time, until the list is for what is in the box. True if it got that far.
async function catchUp() {
  try {
    while (shown !== input.value) {
      const typed = input.value;
      const url = `${form.action}?${new URLSearchParams(new FormData(form))}`;
      const response = await fetch(url, { headers: { "HX-Target": list.id } });
      if (!response.ok || response.redirected) throw new Error(response.statusText);
      list.innerHTML = await response.text();
      window.htmx?.process(list);
      shown = typed;
    }
    return true;
  } catch {
    shown = null;
    list.replaceChildren(Object.assign(document.createElement("p"), { role: "alert", textContent: dialog.dataset.failed }));
    return false;
  }
}

const search = () => (searching ??= catchUp().finally(() => (searching = null)));

function open(event) {
  event.preventDefault();
  if (dialog.open) return input.select();
  input.value = shown = "";
  list.replaceChildren(hint);
  dialog.showModal();
}

document.getElementById("palette-opener").addEventListener("click", open);

document.addEventListener("keydown", (event) => {
  const held = event.ctrlKey || event.metaKey;
  const typing = event.target.closest("input:not([type=checkbox], [type=radio]), textarea, select");
  if (held ? event.key === "k" : event.key === "/" && !typing) open(event);
});

input.addEventListener("input", search);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  // A quick typist's Enter arrives before the list does.
  if ((await search()) && dialog.open) hits()[0]?.click();
});

dialog.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    // The first hit is already chosen while the box has the focus.
    const at = Math.max(0, hits().indexOf(event.target.closest("li")?.querySelector(".hit")));
    const next = Math.min(at + step, hits().length - 1);
    (next > 0 ? hits()[next] : input).focus();
  } else if (event.key === "Escape") {
    dialog.close();
  } else if (/^(\S|Backspace)$/.test(event.key)) {
    input.focus();
  }
});

dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target.closest(".hits :is(a, button)")) dialog.close();
});
