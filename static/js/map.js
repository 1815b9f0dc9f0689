// The sector map: arrow keys, choosing a hex as a target, and dragging a location with a mouse.
// It only fills in and sends forms that are on the page, and that work without it.

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const hexOf = (node) => node?.closest?.("a[data-hex]");
const hexAt = (column, row) => document.querySelector(`a[data-column="${column}"][data-row="${row}"]`);
const targetList = () => document.querySelector("select[data-target]");
const tabStop = () => document.querySelector("a[data-hex][tabindex='0']");

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.querySelector("a[data-cancel]")?.click();
  const hex = hexOf(event.target);
  if (!hex || !(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [across, down] = STEPS[event.key];
  const next = hexAt(+hex.dataset.column + across, +hex.dataset.row + down);
  if (!next) return;
  tabStop()?.setAttribute("tabindex", "-1");
  next.setAttribute("tabindex", "0");
  next.focus();
});

// An empty hex on the rim stands for the edge of the map beyond it.
function edgeBeyond(hex) {
  const [column, row] = [+hex.dataset.column, +hex.dataset.row];
  const beyond = { left: [column - 1, row], right: [column + 1, row], top: [column, row - 1], bottom: [column, row + 1] };
  return Object.keys(beyond).find((edge) => !hexAt(...beyond[edge]));
}

document.addEventListener(
  "click",
  (event) => {
    const [hex, list] = [hexOf(event.target), targetList()];
    if (!hex || !list) return;
    event.preventDefault();
    const option =
      list.querySelector(`[data-hex="${hex.dataset.hex}"]`) ?? list.querySelector(`[data-edge][value="${edgeBeyond(hex)}"]`);
    if (!option) return;
    option.selected = true;
    list.form.requestSubmit();
  },
  { capture: true },
);

// Not by touch: there, a drag scrolls the map.
let dragged = null;

function markDrop(hex) {
  document.querySelector("[data-drop]")?.removeAttribute("data-drop");
  hex?.setAttribute("data-drop", "");
}

document.addEventListener("dragstart", (event) => hexOf(event.target) && event.preventDefault());
document.addEventListener("pointerdown", (event) => {
  const hex = hexOf(event.target);
  const grabs = event.pointerType === "mouse" && event.button === 0 && hex?.dataset.location && !targetList();
  dragged = grabs ? { ...hex.dataset } : null;
});
document.addEventListener("pointerover", (event) => dragged && markDrop(hexOf(event.target)));
document.addEventListener("pointerup", (event) => {
  const [from, to] = [dragged, hexOf(event.target)];
  dragged = null;
  markDrop(null);
  if (!from || !to || to.dataset.hex === from.hex) return;
  const form = document.getElementById("dragged");
  form.elements.subject.value = from.location;
  form.elements.hex.value = to.dataset.hex;
  form.requestSubmit();
});

document.addEventListener("forge:shown", () => targetList() && tabStop()?.focus({ preventScroll: true }));

// A phone shows part of an enlarged map, so it begins at the chosen hex, or at the crew.
document.addEventListener("change", ({ target }) => {
  if (target.id !== "enlarge-map" || !tabStop()) return;
  const map = document.getElementById("map");
  const [hex, frame] = [tabStop(), map].map((node) => node.getBoundingClientRect());
  map.scrollLeft = hex.left - frame.left - (frame.width - hex.width) / 2;
});
