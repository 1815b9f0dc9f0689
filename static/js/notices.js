// Tells the player what was refused, what failed, and, for a screen reader, what has just happened.
import { isShown } from "./visibility.js";

const unanswered = document.getElementById("unanswered");
const outOfTouch = document.getElementById("out-of-touch");
const notices = document.getElementById("notices");
const announcer = document.getElementById("announcer");

export const words = outOfTouch.dataset;

export function showOutOfTouch(isOut) {
  outOfTouch.hidden = !isOut;
}

export function showUnanswered(isUnanswered) {
  unanswered.hidden = !isUnanswered;
}

export function clearNotices() {
  notices.replaceChildren();
  for (const notice of document.querySelectorAll(".notice[data-transient]")) notice.remove();
}

export function complain(text, source) {
  const notice = Object.assign(document.createElement("p"), { className: "notice notice--error", textContent: text });
  notices.replaceChildren(notice);
  bringNoticeTo(source);
}

// The player is looking at the control that they used, so the reason goes there.
export function bringNoticeTo(source) {
  const notice = notices.querySelector(".notice--error");
  const place = source?.closest("form.stack, .track, .asset, .roll, .entry, .panel, .composer, .masthead, .gauges > *, .screen__sheet > *");
  if (!notice || !place || !isShown(place)) return;
  notice.setAttribute("role", "alert");
  notice.toggleAttribute("data-transient", true);
  place.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

// A browser refuses a bad value in a folded box without a word, since it can't point at the field.
document.addEventListener(
  "invalid",
  ({ target: field }) => {
    if (isShown(field)) return;
    for (let box = field.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
    clearNotices();
    complain([field.labels[0]?.textContent.trim() ?? field.ariaLabel, field.validationMessage].filter(Boolean).join(": "), field);
  },
  { capture: true },
);

const told = () => [...document.querySelectorAll("#log [data-announce]")];
const identity = (node) => `${node.closest(".entry").id} ${node.dataset.announce}`;
let alreadyTold = new Set(told().map(identity));

export function announceNews() {
  const news = told().filter((node) => !alreadyTold.has(identity(node)));
  alreadyTold = new Set(told().map(identity));
  if (news.length) announcer.textContent = news.slice(-4).map((node) => node.dataset.announce).join(" ");
}
