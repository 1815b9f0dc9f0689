// Opens a suggested move in the story, and puts a move away once it has been made.
import { lookAt } from "./columns.js";
import { restoreDrafts } from "./drafts.js";
import { isShown } from "./visibility.js";

const query = () => new URLSearchParams(location.search);
const here = () => location.pathname + location.search;
const draw = (id) => htmx.ajax("GET", here(), { source: `#${id}`, target: `#${id}`, swap: "morph" }).catch(() => {});

function setQuery(wanted) {
  history.replaceState(history.state, "", `${location.pathname}?${wanted}`.replace(/\?$/, ""));
}

function remember(key) {
  const wanted = query();
  if (key) wanted.set("here", key);
  else wanted.delete("here");
  setQuery(wanted);
}

function close() {
  if (query().has("here")) remember("");
  document.getElementById("move-here")?.remove();
  for (const chip of document.querySelectorAll("#what-next [aria-expanded=true]")) chip.ariaExpanded = "false";
}

async function open(key) {
  remember(key);
  const before = document.body.dataset.revision;
  await draw("what-next");
  // A newer answer came first, and has just been drawn over.
  if (document.body.dataset.revision !== before) await draw("what-next");
  if (!query().has("here")) return close();
  restoreDrafts();
  lookAt("move-here");
  document.getElementById("move-here")?.focus({ preventScroll: true });
}

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-opens-here]")) return;
  event.preventDefault();
  const key = event.submitter.value;
  if (key) return open(key);
  (document.querySelector("#what-next [aria-expanded=true]") ?? document.querySelector("[data-opens-here] button")).focus();
  close();
});

// Opening a panel, or going back, takes the move out of the address. Late odds can draw it again.
for (const name of ["click", "popstate", "htmx:afterRequest"]) {
  window.addEventListener(name, () => query().has("here") || close());
}

// Before anything is scrolled to, since this changes where it is.
document.addEventListener(
  "forge:refreshed",
  ({ detail }) => {
    if (detail.lookAt) close();
    const bar = document.querySelector(".screen__bar");
    // On a phone the list of moves is behind the open one.
    if (detail.lookAt === "current-roll" && query().get("open") === "move" && isShown(bar)) {
      setQuery("");
      draw("side");
    }
  },
  { capture: true },
);
