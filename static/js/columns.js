// Brings a part of the screen into view. On a phone that means showing its column first.
import { showChoices } from "./choices.js";
import { pinTrackInPlay } from "./sheet.js";
import { isShown } from "./visibility.js";

const columns = document.querySelector(".screen");

// Each step of the history remembers its column, so that on a phone Back returns to the last one.
function showColumn(name) {
  // Writing to the history takes milliseconds, and most rolls leave the column as it is.
  if (history.state?.showing === name && columns.dataset.showing === name) return markBar();
  const isAStep = isShown(columns.querySelector(".screen__bar")) && (history.state?.showing ?? name) !== name;
  history[isAStep ? "pushState" : "replaceState"]({ showing: name }, "");
  columns.dataset.showing = name;
  markBar();
}

export function restoreColumn() {
  const named = document.getElementById(location.hash.slice(1))?.closest("[data-column]")?.dataset.column;
  showColumn(history.state?.showing ?? named ?? (location.search.includes("open=") ? "side" : "sheet"));
}

export function markBar() {
  const open = new URLSearchParams(location.search).get("open");
  const links = [...columns.querySelectorAll(".screen__bar a")].filter((link) => link.hash === `#${columns.dataset.showing}`);
  const current = links.find((link) => new URLSearchParams(link.search).get("open") === open) ?? links[0];
  for (const link of columns.querySelectorAll(".screen__bar a")) link.ariaCurrent = link === current ? "true" : null;
}

// Something too tall for its column is shown from its top, where a card has its result.
function scrollTo(part) {
  const frame = part.closest(".screen__scroll, .side__scroll, .screen__sheet");
  const isTall = frame && part.offsetHeight > frame.clientHeight - 48;
  part.scrollIntoView({ block: isTall ? "start" : "nearest" });
}

export function lookAt(id) {
  const part = document.getElementById(id);
  const column = part?.closest("[data-column]");
  if (!column) return;
  showColumn(column.dataset.column);
  if (id === "panel" || id === "side") column.querySelector(".side__scroll").scrollTop = 0;
  else if (id === "story") showChoices(document.getElementById("log-end"));
  else if (part !== column && !showChoices(part)) scrollTo(part);
  // The control that was used may be gone, or in another column. A keyboard goes on from here.
  const focus = document.activeElement;
  if (focus === document.body || !isShown(focus)) {
    (part.matches("[tabindex]") ? part : column.querySelector("[tabindex]"))?.focus({ preventScroll: true });
  }
}

const isReturning = history.state !== null;
pinTrackInPlay();
restoreColumn();
if (location.hash && !isReturning) lookAt(location.hash.slice(1));
