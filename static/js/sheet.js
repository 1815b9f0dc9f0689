// The sheet: arrow keys along a scale, and which track a phone keeps above the story.

document.addEventListener("keydown", ({ key, target }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  const marks = [...(target.closest(".scale")?.querySelectorAll("button:enabled") ?? [])];
  if (step) marks[marks.indexOf(target) + step]?.focus();
});

const UNDER_WAY = "#tracks > :is([data-kind=fight], [data-kind=scene], [data-kind=expedition])";
const ticksNow = () => new Map([...document.querySelectorAll("#tracks > .track")].map((one) => [one.id, one.dataset.ticks]));
let [ticks, roll, inPlay] = [ticksNow(), null, null];

// The one that was last marked or rolled for, or else the most pressing.
export function pinTrackInPlay() {
  const [before, card] = [ticks, document.getElementById("current-roll")?.dataset];
  ticks = ticksNow();
  if (card?.roll !== roll) [roll, inPlay] = [card?.roll, card?.track && `track-${card.track}`];
  inPlay = [...ticks.keys()].findLast((id) => before.get(id) !== ticks.get(id)) ?? inPlay;
  const pinned = ticks.has(inPlay) ? document.getElementById(inPlay) : document.querySelector(UNDER_WAY);
  for (const track of document.querySelectorAll("#tracks > .track")) track.toggleAttribute("data-in-play", track === pinned);
}
