// What this browser keeps for the player, and the end of it all when they sign out, in every tab.

const { user, signIn } = document.getElementById("signed-in").dataset;
const WHO = "forge-user";
export const SUBMITTED = "forge-submitted";

// Storage can be full, or forbidden. Play goes on without it then.
export function withStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

const storedKeys = () => withStorage(() => Object.keys(localStorage)) ?? [];
const isStillSignedIn = () => (withStorage(() => localStorage.getItem(WHO)) ?? user) === user;

export const keyFor = (kind, ...parts) => ["forge-" + kind, user, ...parts].join("|");
export const recall = (key) => withStorage(() => JSON.parse(localStorage.getItem(key)));
export const recallAll = (prefix) => storedKeys().filter((key) => key.startsWith(prefix)).map(recall).filter(Boolean);
export const forget = (key) => withStorage(() => localStorage.removeItem(key));

// True if it is kept.
export function keep(key, value) {
  return isStillSignedIn() && withStorage(() => localStorage.setItem(key, JSON.stringify(value))) !== null;
}

function handBrowserTo(next) {
  for (const key of storedKeys()) {
    if (/^forge-\w+\|/.test(key) && key.split("|")[1] !== next) forget(key);
  }
  withStorage(() => localStorage.setItem(WHO, next));
}

function leaveIfSignedOut() {
  if (isStillSignedIn()) return;
  // Emptied first, since the server may be out of reach.
  document.title = "";
  document.body.replaceChildren();
  location.replace(signIn);
}

handBrowserTo(user);
document.addEventListener("submit", ({ target }) => target.matches("[data-signs-out]") && handBrowserTo(""));
window.addEventListener("storage", ({ key }) => key === WHO && leaveIfSignedOut());
// A tab that was asleep, or a page that Back returns to, has heard nothing.
window.addEventListener("pageshow", leaveIfSignedOut);
document.addEventListener("visibilitychange", () => document.hidden || leaveIfSignedOut());

// A form that is a whole page was saved if it led here by a redirect. See page_draft.js.
const submitted = withStorage(() => JSON.parse(sessionStorage.getItem(SUBMITTED)));
if (submitted?.from === document.referrer && performance.getEntriesByType("navigation")[0]?.redirectCount) {
  forget(submitted.key);
  sessionStorage.removeItem(SUBMITTED);
}
