// Asks what has changed. With a socket, that is when the server says so. Without one, it is every
// second while the page is in use, and seldom when idle. A hidden page never asks.
import { keepListening } from "./socket.js";

const IN_USE_MS = 1000;
const IDLE_MS = 5000;
const IDLE_AFTER_MS = 2 * 60 * 1000;

export const poller = document.getElementById("out-of-touch");
const page = document.body.dataset;
let lastStirred = Date.now();
let timer = null;
let asking = false;
let actionsOnTheirWay = 0;
// The socket's latest message, if there is a socket, and whether the page has yet to act on it.
let told = null;
let isNews = false;

// An ally's action counts as use too: the table is at play.
export function stir() {
  lastStirred = Date.now();
}

function schedule() {
  clearTimeout(timer);
  timer = setTimeout(pollIfBehind, Date.now() - lastStirred < IDLE_AFTER_MS ? IN_USE_MS : IDLE_MS);
}

function pollIfBehind() {
  // Only an answer takes away the notice that the page is out of touch.
  if (!told || told.revision > +page.revision || !poller.hidden) poll();
}

function actOnNews() {
  // The answer to the player's own action brings the same news.
  if (!isNews || asking || actionsOnTheirWay || document.hidden) return;
  isNews = false;
  if (told && (told.revision > +page.revision || told.present !== page.present)) poll();
}

async function poll() {
  if (document.hidden || asking) return;
  asking = true;
  const wasOutOfTouch = !poller.hidden;
  // A failure is shown by live.js. All that matters here is to keep asking.
  await htmx.ajax("GET", page.poll, { source: poller, swap: "none" }).catch(() => {});
  asking = false;
  if (wasOutOfTouch && poller.hidden) reconnect();
  schedule();
  actOnNews();
}

function hear(message) {
  if (!told && !message) return;
  told = message;
  isNews = true;
  schedule();
  actOnNews();
}

// A plain WSGI server holds no sockets, and each try would be an error in the console.
const reconnect = "sockets" in page ? keepListening(page.poll, hear) : () => {};

// News waits for the answer to a press, or for a panel, but not for long.
export async function holdNewsFor(answered) {
  actionsOnTheirWay += 1;
  await Promise.race([answered, new Promise((resolve) => setTimeout(resolve, IN_USE_MS))]);
  actionsOnTheirWay -= 1;
  if (told) schedule();
  actOnNews();
}

document.addEventListener("htmx:beforeSend", ({ detail: { elt, xhr } }) => {
  if (elt !== poller) holdNewsFor(new Promise((resolve) => xhr.addEventListener("loadend", resolve)));
});
for (const name of ["pointerdown", "keydown"]) document.addEventListener(name, stir, { passive: true });
document.addEventListener("visibilitychange", () => {
  stir();
  poll();
});
window.addEventListener("online", poll);
schedule();
