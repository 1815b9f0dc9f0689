// Opens any writing form over the whole page, beside a preview. It stays the same form, with its draft.
import { boxIn, PROSE } from "./marks.js";

const PAUSE_MS = 300;

// While it is there, the stylesheet lays its form out large.
const preview = Object.assign(document.createElement("section"), { className: "preview prose", tabIndex: 0 });
preview.toggleAttribute("data-transient", true);

let settings = null;
let timer = 0;
let asked = 0;

const openForm = () => (preview.isConnected ? preview.parentElement : null);

async function draw() {
  const [form, turn] = [openForm(), ++asked];
  if (!form) return;
  const body = new URLSearchParams({ text: boxIn(form).value, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  const response = await fetch(settings.expands, { method: "POST", headers: { "HX-Request": "true" }, body }).catch(() => null);
  const html = [200, 400].includes(response?.status) ? await response.text().catch(() => null) : null;
  if (turn !== asked) return;
  if (html === null) preview.textContent = settings.failed;
  else preview.innerHTML = html;
}

function expand(button) {
  settings = button.dataset;
  preview.ariaLabel = settings.label;
  preview.replaceChildren();
  button.form.append(preview);
  boxIn(button.form).focus();
  draw();
}

function shrink() {
  const form = openForm();
  preview.remove();
  if (form) boxIn(form).focus();
}

document.documentElement.classList.add("has-editor");

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-expands]");
  if (button && event.detail < 2) openForm() ? shrink() : expand(button);
  if (event.target.closest("[data-rolls]")) document.getElementById("palette-opener").click();
});

// Following a link would leave the words behind.
preview.addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  event.preventDefault();
  event.stopPropagation();
});

for (const name of ["input", "focusin", "forge:filled"]) {
  document.addEventListener(name, ({ target }) => {
    if (!openForm()?.contains(target) || !target.matches(`${PROSE}, form`)) return;
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE_MS);
  });
}

document.addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.closest("dialog") && shrink());

// Whatever is sent, or takes the focus, must be seen.
document.addEventListener("submit", ({ target }) => target.hasAttribute("data-queued") && preview.remove());
document.addEventListener("focusin", ({ target }) => !openForm()?.contains(target) && !target.closest("dialog") && preview.remove());
window.addEventListener("popstate", () => preview.remove());
