// Sends the player's presses one at a time, each until it is answered. Its token makes it count once.
import { applyAnswer, isOutdated, revisionHeaders } from "./answers.js";
import { clearNotices, showUnanswered } from "./notices.js";
import { holdNewsFor } from "./polling.js";
import { buttonOf, pressOf } from "./presses.js";
import { forget, keep, keyFor, recallAll } from "./signed_in.js";

const TIMEOUT_MS = 15_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
// These say that the server, or the way to it, is busy or down. They answer nothing.
const TRY_LATER = [408, 502, 503, 504];

const page = document.body.dataset;
// Not stored with a press, since signing in again changes it.
const csrf = document.querySelector("[name=csrfmiddlewaretoken]").value;
// A key for each press, so that two tabs can't write over each other's.
const keyOf = (token) => keyFor("press", page.poll, token);
const waiting = recallAll(keyOf("")).sort((one, other) => one.made - other.made);
let isSending = false;
let wake = () => {};

function markWaiting() {
  const busy = waiting.map(buttonOf);
  for (const button of document.querySelectorAll("button[aria-busy]")) button.removeAttribute("aria-busy");
  for (const button of busy) button?.setAttribute("aria-busy", "true");
}

// Null if no reply came.
async function post(press) {
  const [address, giveUp] = [location.href, new AbortController()];
  const timer = setTimeout(() => giveUp.abort(), TIMEOUT_MS);
  const headers = { "HX-Request": "true", "HX-Current-URL": address, ...revisionHeaders() };
  // A poll leaves edited fields as they are, so this answer has to draw them, whatever came since.
  if (Object.keys(press.edits).length) headers["Forge-Revision"] = Math.min(press.revision, page.revision);
  if (press.page !== location.pathname) headers["Forge-Moved-On"] = "true";
  const body = new URLSearchParams([...press.fields, ["token", press.token], ["csrfmiddlewaretoken", csrf]]);
  try {
    const response = await fetch(press.sendTo, { method: "POST", headers, body, signal: giveUp.signal });
    return { status: response.status, headers: response.headers, text: await response.text(), address };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function answerTo(press) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const reply = await post(press);
    const isAnswer = reply !== null && !TRY_LATER.includes(reply.status);
    showUnanswered(!isAnswer);
    if (isAnswer) return reply;
    await new Promise((resolve) => {
      wake = resolve;
      setTimeout(resolve, 1000 * reply?.headers.get("Retry-After") || pause);
    });
  }
}

// Returns "leaving" if another page is on its way, which then sends the rest.
async function sendOldest() {
  const press = waiting[0];
  let answer = await answerTo(press);
  // A repeat is answered as the first was, for the page as it is now.
  if (isOutdated(answer)) answer = await answerTo(press);
  // The press waits for the player to sign in again.
  if (answer.status === 401 && answer.headers.has("HX-Redirect")) {
    location.assign(answer.headers.get("HX-Redirect"));
    return "leaving";
  }
  waiting.shift();
  forget(keyOf(press.token));
  try {
    return applyAnswer(press, answer);
  } catch (error) {
    // A fault in drawing one answer must not strand the presses behind it.
    reportError(error);
  }
}

export async function sendWaiting() {
  markWaiting();
  if (isSending) return;
  isSending = true;
  while (waiting.length) {
    const sent = sendOldest();
    holdNewsFor(sent);
    if ((await sent) === "leaving") return;
    markWaiting();
  }
  isSending = false;
}

// The server can answer between the two clicks of a double click, so a token alone won't do.
document.addEventListener(
  "click",
  (event) => {
    const form = event.target.closest("button")?.form;
    if (event.detail > 1 && form && !form.hasAttribute("data-repeats")) event.preventDefault();
  },
  { capture: true },
);

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.hasAttribute("data-queued")) return;
  event.preventDefault();
  const press = pressOf(form, submitter, waiting);
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (!press || (question && !confirm(question))) return;
  clearNotices();
  waiting.push(press);
  keep(keyOf(press.token), press);
  sendWaiting();
});

document.addEventListener("forge:refreshed", markWaiting);
window.addEventListener("online", () => wake());
// A page that Back returns to has a queue that later pages have since sent or added to.
window.addEventListener("pageshow", ({ persisted }) => persisted && isSending && location.reload());
