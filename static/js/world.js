// The world's pages: links that redraw the page in place, and going to what an action has changed.
import { restoreDrafts } from "./drafts.js";

function lookAt(id) {
  const place = document.getElementById(id);
  place?.scrollIntoView({ block: "nearest" });
  // The control that was used may have been swapped away, taking the focus with it.
  if (document.activeElement === document.body) place?.focus({ preventScroll: true });
}

async function draw() {
  const options = { source: "#world", target: "#world", swap: "morph" };
  await htmx.ajax("GET", location.pathname + location.search, options).catch(() => {});
  restoreDrafts();
}

async function show(href) {
  const url = new URL(href, location);
  history.replaceState(null, "", url.pathname + url.search);
  await draw();
  lookAt(url.hash.slice(1));
  document.dispatchEvent(new CustomEvent("forge:shown"));
}

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  const link = event.target.closest("a[data-in-place]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  show(link.getAttribute("href"));
});

document.addEventListener("forge:refreshed", ({ detail }) => detail.lookAt && lookAt(detail.lookAt));

// A refresh that was on its way when a link was followed draws the page as it was opened before.
document.addEventListener("htmx:beforeSwap", ({ detail: { xhr, requestConfig } }) => {
  const isRefresh = xhr.getResponseHeader("Forge-Revision") !== null;
  if (isRefresh && new URL(requestConfig.headers["HX-Current-URL"]).search !== location.search) setTimeout(draw, 50);
});

// Whoever opens an editor wants to type in it.
document.addEventListener(
  "toggle",
  ({ target }) => target.matches("[data-closes][open]") && target.querySelector("textarea, [type=text]")?.focus(),
  { capture: true },
);
