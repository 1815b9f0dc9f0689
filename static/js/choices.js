// Keeps a card's choices in sight: its rules text folds before any of them is cut off.
import { isShown } from "./visibility.js";

const frame = document.querySelector(".screen__scroll");
const more = document.getElementById("more-choices");
const CHOICES = "[data-choice], .offer :is(button:enabled, summary, a.button), .late-use > form > button";
const MARGIN = 4;

const box = (element) => element.getBoundingClientRect();
const choicesIn = (part) => [...part.querySelectorAll(CHOICES)].filter(isShown);

// On a desktop, the session's heading lies over the top of the log.
function view() {
  const heading = document.getElementById("session-heading");
  const covered = heading && getComputedStyle(heading).position === "sticky" ? heading.offsetHeight : 0;
  const { top, bottom } = box(frame);
  return { top: top + covered + MARGIN, bottom: bottom - MARGIN };
}

// False if the part has nothing to choose and no failure tick, and can be shown like any other.
export function showChoices(part) {
  const card = part.id === "log-end" ? [...frame.querySelectorAll(".entry:not([hidden])")].at(-1) : part.closest(".entry");
  const last = card && (choicesIn(card).at(-1) ?? card.querySelector(".roll__marks .mark"));
  if (!last) return false;
  const { top, bottom } = view();
  const overflows = () => box(last).bottom - box(card).top > bottom - top;
  if (overflows()) card.querySelector(".roll__text")?.removeAttribute("open");

  // As much of what follows as can be shown with the card's top, where its result is.
  frame.scrollTop = 0;
  frame.scrollTop -= Math.max(0, top - box(card).top);
  // Once a choice has been made the result has been read, and the next choice matters more.
  const taken = card.querySelector(".taken li:last-child");
  if (taken && overflows()) frame.scrollTop += Math.min(box(last).bottom - bottom, box(taken).top - top);
  pointToMore();
  return true;
}

const hiddenBelow = () => {
  const latest = [...frame.querySelectorAll(".entry:has(.offer, .roll)")].at(-1);
  return latest ? choicesIn(latest).filter((one) => box(one).bottom > box(frame).bottom + 1) : [];
};

function pointToMore() {
  more.hidden = !isShown(frame) || !hiddenBelow().length;
}

more.addEventListener("click", () => {
  const hidden = hiddenBelow();
  hidden.at(-1)?.scrollIntoView({ block: "end" });
  hidden[0]?.focus();
});
frame.addEventListener("scroll", pointToMore, { passive: true });
const resizes = new ResizeObserver(pointToMore);
for (const part of [frame, frame.firstElementChild]) resizes.observe(part);
