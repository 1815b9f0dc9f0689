// The browser's half of the write and refresh paths: tokens, revisions, and what to do on failure.
import { restoreDrafts, saveDraft } from "./drafts.js";
import { revert } from "./morph.js";
import { announceNews, bringNoticeTo, clearNotices, complain, showOutOfTouch, words } from "./notices.js";
import { poller, stir } from "./polling.js";

const page = document.body.dataset;
const isAction = ({ requestConfig }) => requestConfig.verb === "post";

// It lasts until an action is answered, so one that is sent again after a lost reply counts once.
let token = newToken();

function newToken() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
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

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Forge-Revision"] = page.revision;
  detail.headers["Forge-Present"] = page.present;
  if (detail.verb !== "post") return;
  clearNotices();
  detail.formData.set("token", detail.elt.hasAttribute("data-repeats") ? newToken() : token);
  const pressed = detail.triggeringEvent?.submitter;
  if (pressed?.name) detail.formData.set(pressed.name, pressed.value);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr, requestConfig } = detail;
  const source = requestConfig.elt;
  const revision = xhr.getResponseHeader("Forge-Revision");
  if (source === poller) showOutOfTouch(xhr.status >= 400);
  if (xhr.status === 204) return;

  if (revision === null) {
    // Not a refresh: a panel that was asked for, or a failure, whose page belongs in no widget.
    detail.shouldSwap = xhr.status < 400;
    if (xhr.status === 404 && source === poller) location.reload();
    else if (xhr.status >= 400 && source !== poller) complain(reasonFor(xhr), source);
    return;
  }
  if (isAction(detail)) settle(source, detail);
  // An ally's news can overtake the answer to a poll. The older one has nothing to add.
  const overtaken = +revision < +page.revision && requestConfig.headers["Forge-Revision"] !== page.revision;
  // So can the opening of another panel, which this answer would close again.
  const movedOn = requestConfig.headers["HX-Current-URL"] !== location.href;
  if ((overtaken || movedOn) && source === poller) {
    detail.shouldSwap = false;
    return;
  }
  if (revision !== page.revision) stir();
  page.revision = revision;
  page.present = xhr.getResponseHeader("Forge-Present");
  // htmx leaves the address alone while its history is off.
  const url = xhr.getResponseHeader("HX-Replace-Url");
  if (url) history.replaceState(history.state, "", url);
  // The form that asked may be swapped away, and htmx's later events with it.
  setTimeout(() => refreshed(source, xhr));
});

function settle(form, { xhr, requestConfig }) {
  if (xhr.status >= 400) {
    form.toggleAttribute("data-conflict", xhr.getResponseHeader("Forge-Conflict") !== null);
    return;
  }
  token = newToken();
  form.closest("details[data-closes]")?.removeAttribute("open");
  for (const field of form.querySelectorAll("input, select, textarea")) {
    // Whatever was typed while the request was on its way has not been sent.
    const typedSince = field.matches("textarea") && field.value !== requestConfig.formData.get(field.name);
    if (!typedSince) revert(field);
    saveDraft(field);
  }
}

function refreshed(source, xhr) {
  source.removeAttribute("data-conflict");
  if (xhr.status >= 400) bringNoticeTo(source);
  restoreDrafts();
  announceNews();
  const lookAt = xhr.getResponseHeader("Forge-Look-At");
  document.dispatchEvent(new CustomEvent("forge:refreshed", { detail: { lookAt } }));
}

function reasonFor(xhr) {
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText;
  return xhr.status === 404 ? words.gone : words.failed;
}

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    showOutOfTouch(true);
    if (detail.elt !== poller) complain(words.unsent, detail.elt);
  });
}
