// Applies the answers to polls and presses to the page, in the order of their revisions.
import { clearSent, formsOf, keepRefused, restoreDrafts, saveDraft } from "./drafts.js";
import { announceNews, bringNoticeTo, complain, words } from "./notices.js";
import { poller, stir } from "./polling.js";
import { buttonOf } from "./presses.js";

const page = document.body.dataset;

export const revisionHeaders = () => ({ "Forge-Revision": page.revision, "Forge-Present": page.present });

export function takeLook(scenery) {
  const root = document.documentElement.dataset;
  if (scenery !== null && scenery !== root.look) root.look = scenery;
}

// An ally's news can overtake an answer. So can the opening of a panel, which it would close again.
export function isOutdated({ headers, address }) {
  return headers.has("Forge-Revision") && (+headers.get("Forge-Revision") < +page.revision || address !== location.href);
}

export function holdRevision(revision, present) {
  if (revision !== page.revision) stir();
  Object.assign(page, { revision, present });
}

export function refreshed(lookAt = null) {
  restoreDrafts();
  announceNews();
  document.dispatchEvent(new CustomEvent("forge:refreshed", { detail: { lookAt } }));
}

export function reasonFor(status, type, text) {
  if (type?.startsWith("text/plain")) return text;
  return status === 404 ? words.gone : words.failed;
}

// Returns "leaving" if another page is on its way.
export function applyAnswer(press, answer) {
  const { status, headers, text } = answer;
  const goTo = headers.get("HX-Redirect");
  const isLeaving = goTo !== null || headers.has("HX-Refresh");
  const isDone = status < 400 && (isLeaving || headers.has("Forge-Revision"));
  const control = buttonOf(press);
  if (isDone) clearSent(press);
  else keepRefused(press);

  if (isLeaving) {
    const isHere = goTo === null || new URL(goTo, location).href.split("#")[0] === location.href.split("#")[0];
    if (goTo !== null) location.assign(goTo);
    if (isHere) location.reload();
    return "leaving";
  }
  if (!headers.has("Forge-Revision")) return complain(reasonFor(status, headers.get("Content-Type"), text), control);

  const isBehind = isOutdated(answer);
  draw(press, answer);
  if (!isDone) bringNoticeTo(control);
  refreshed(headers.get("Forge-Look-At"));
  // The page has gone back to this answer's revision, and asks for what came after.
  if (isBehind) htmx.ajax("GET", page.poll, { source: poller, swap: "none" }).catch(() => {});
}

function draw(press, { headers, text }) {
  holdRevision(headers.get("Forge-Revision"), headers.get("Forge-Present"));
  takeLook(headers.get("Forge-Scenery"));
  if (headers.has("HX-Replace-Url")) history.replaceState(history.state, "", headers.get("HX-Replace-Url"));
  // A player who has been shown the other's text may now replace it.
  const inConflict = headers.has("Forge-Conflict") ? formsOf(press) : [];
  for (const form of inConflict) form.toggleAttribute("data-conflict", true);
  htmx.swap(poller, text, { swapStyle: "none", swapDelay: 0, settleDelay: 0 });
  for (const form of inConflict) {
    form.removeAttribute("data-conflict");
    saveDraft(form);
  }
}
