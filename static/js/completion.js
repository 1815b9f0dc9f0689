// Offers the names of people, places and tracks after "[[", in every textarea[data-links].

const MOST_OFFERED = 6;
const GAP = 4;
const OPEN_LINK = /\[\[([^[\]|\n]{0,100})$/;

const settings = document.querySelector("[data-link-names]").dataset;
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const list = make("ul", { id: "link-completion", className: "completion", role: "listbox", ariaLabel: settings.label, hidden: true });
document.querySelector("main").append(list);

let field = null;
// Fetched once for each link that is begun, so that an ally's new names are there.
let names = null;
let offered = [];
let active = 0;

const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const typedIn = (area) => area.value.slice(0, area.selectionStart).match(OPEN_LINK)?.[1];

async function fetchNames() {
  try {
    return (await (await fetch(settings.linkNames)).json()).names;
  } catch {
    return [];
  }
}

function close() {
  list.hidden = true;
  for (const name of ["aria-controls", "aria-activedescendant"]) field?.removeAttribute(name);
  field = names = null;
}

async function offer(area) {
  if (typedIn(area) === undefined) return close();
  field = area;
  const all = await (names ??= fetchNames());
  if (field !== area || typedIn(area) === undefined) return;
  const typed = fold(typedIn(area));
  const place = (one) => fold(one.name).indexOf(typed);
  // A connection has both an entry and a track, but a link means the first.
  const distinct = all.filter((one, n) => place(one) >= 0 && all.findIndex(({ name }) => name === one.name) === n);
  offered = distinct.sort((a, b) => place(a) - place(b)).slice(0, MOST_OFFERED);
  active = 0;
  draw();
}

function draw() {
  list.hidden = offered.length === 0;
  list.replaceChildren(
    ...offered.map(({ name, kind }, n) => {
      const item = make("li", { id: `${list.id}-${n}`, role: "option", ariaSelected: String(n === active) });
      item.append(make("span", { textContent: name }), make("span", { className: "quiet", textContent: kind }));
      item.addEventListener("click", () => accept(name));
      return item;
    }),
  );
  if (list.hidden) return field.removeAttribute("aria-activedescendant");
  field.setAttribute("aria-controls", list.id);
  field.setAttribute("aria-activedescendant", `${list.id}-${active}`);
  position();
}

function position() {
  const box = field.getBoundingClientRect();
  const fitsBelow = box.bottom + GAP + list.offsetHeight < visualViewport.offsetTop + visualViewport.height;
  list.style.top = `${fitsBelow ? box.bottom + GAP : Math.max(0, box.top - GAP - list.offsetHeight)}px`;
  list.style.left = `${Math.max(0, Math.min(box.left, innerWidth - list.offsetWidth - GAP))}px`;
}

function accept(name) {
  const [area, typed] = [field, typedIn(field)];
  close();
  if (typed === undefined) return;
  const caret = area.selectionStart;
  const closing = area.value.startsWith("]]", caret) ? 2 : 0;
  area.setRangeText(`${name}]]`, caret - typed.length, caret + closing, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => target.matches("textarea[data-links]") && offer(target));
document.addEventListener("focusout", ({ target }) => target === field && close());
document.addEventListener("scroll", () => !list.hidden && position(), { capture: true, passive: true });
// The textarea keeps the focus while a name is clicked.
list.addEventListener("mousedown", (event) => event.preventDefault());

document.addEventListener(
  "keydown",
  (event) => {
    if (list.hidden || event.isComposing || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      active = (active + step + offered.length) % offered.length;
      draw();
    } else if (event.key === "Enter" || event.key === "Tab") accept(offered[active].name);
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
