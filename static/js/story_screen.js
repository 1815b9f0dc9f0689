// The play screen and the campaign page: panels that open in place, and forms that answer as you type.
import { lookAt, markBar, restoreColumn } from "./columns.js";
import { restoreDrafts } from "./drafts.js";
import "./growing.js";
import { isEdited } from "./morph.js";
import { pinTrackInPlay } from "./sheet.js";

const draw = (id, url) => htmx.ajax("GET", url, { source: `#${id}`, target: `#${id}`, swap: "morph" }).catch(() => {});

const held = () => [location.search, document.body.dataset.revision].join();

async function showSide(part) {
  const before = held();
  await draw("side", location.pathname + location.search);
  // A newer answer came first, and has just been drawn over.
  if (held() !== before) await draw("side", location.pathname + location.search);
  const filter = document.querySelector("[data-filter-input]");
  if (filter) filter.value = "";
  applyFilter();
  restoreDrafts();
  if (!part) return markBar();
  lookAt("side");
  lookAt(part);
  if (location.search) document.getElementById("panel").focus({ preventScroll: true });
}

function openPanel(link) {
  // On a phone, going back to the moves finds the one that was open.
  const tab = document.querySelector(".tabs [aria-current]");
  if (link.closest(".screen__bar") && link.search === tab?.search) return lookAt("side");
  if (link.search !== location.search) history.pushState(null, "", link.pathname + link.search);
  showSide(link.dataset.lookAt ?? "panel");
}

window.addEventListener("popstate", () => {
  restoreColumn();
  showSide();
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href*='#']");
  if (!link || link.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.hash === "#main") return;
  event.preventDefault();
  if (link.hash === "#side") openPanel(link);
  else lookAt(link.hash.slice(1));
});

// Odds follow the adds, and a list follows its search, by asking the server to draw them again.
const previewed = new Set();

function preview(area) {
  previewed.add(area.dataset.previews);
  const query = new URLSearchParams(location.search);
  const typed = new FormData(area.closest("form"));
  const boosts = [...typed.keys(), ...query.keys()].filter((name) => name.startsWith("boost"));
  for (const name of new Set(["adds", "about", "q", ...boosts])) {
    query.delete(name);
    for (const value of typed.getAll(name)) query.append(name, value);
  }
  for (const id of area.dataset.previews.split(" ")) draw(id, `${location.pathname}?${query}`);
}

function applyFilter() {
  const input = document.querySelector("[data-filter-input]");
  const words = (input?.value ?? "").toLowerCase().split(/\s+/);
  for (const item of document.querySelectorAll("[data-filter-item]")) {
    const text = `${item.textContent} ${item.title}`.toLowerCase();
    item.hidden = !words.every((word) => text.includes(word));
  }
}

document.addEventListener("input", ({ target }) => {
  const area = target.closest("form [data-previews], form[data-previews]");
  if (area) preview(area);
  if (target.matches("[data-filter-input]")) applyFilter();
});

// The odds follow a draft's adds too, as it is put back or discarded.
document.addEventListener("forge:filled", ({ target }) => {
  for (const area of target.querySelectorAll("[data-previews]")) preview(area);
});

document.addEventListener("submit", (event) => {
  if (event.target.matches("[data-previews]")) event.preventDefault();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  if ((event.ctrlKey || event.metaKey) && event.target.matches("textarea")) event.target.form.requestSubmit();
  if (event.target.matches("[data-filter-input]")) document.querySelector("[data-filter-item]:not([hidden])")?.click();
});

document.addEventListener("forge:refreshed", ({ detail }) => {
  pinTrackInPlay();
  if (detail.lookAt) lookAt(detail.lookAt);
  markBar();
  applyFilter();
  // A refresh may have drawn over a preview, or a roll have emptied the adds that it was for.
  const shown = [...previewed];
  previewed.clear();
  for (const parts of shown) {
    const areas = [...document.querySelectorAll(`[data-previews="${parts}"]`)];
    if (areas.length) preview(areas[0]);
    if (!areas.some((area) => [...area.querySelectorAll("input")].some(isEdited))) previewed.delete(parts);
  }
});
