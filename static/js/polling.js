// Asks what has changed: every second while the page is in use, seldom when idle, never while hidden.

const IN_USE_MS = 1000;
const IDLE_MS = 5000;
const IDLE_AFTER_MS = 2 * 60 * 1000;

export const poller = document.getElementById("out-of-touch");
let lastStirred = Date.now();
let timer = null;
let asking = false;

// An ally's action counts as use too: the table is at play.
export function stir() {
  lastStirred = Date.now();
}

function schedule() {
  clearTimeout(timer);
  timer = setTimeout(poll, Date.now() - lastStirred < IDLE_AFTER_MS ? IN_USE_MS : IDLE_MS);
}

async function poll() {
  if (document.hidden || asking) return;
  asking = true;
  // A failure is shown by live.js. All that matters here is to keep asking.
  await htmx.ajax("GET", document.body.dataset.poll, { source: poller, swap: "none" }).catch(() => {});
  asking = false;
  schedule();
}

for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, stir, { passive: true });
document.addEventListener("visibilitychange", () => {
  stir();
  poll();
});
window.addEventListener("online", poll);
schedule();
