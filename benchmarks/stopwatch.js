// Runs in the page before its own scripts, so that no time includes the trip to Playwright.
window.stopwatch = (() => {
  const PATIENCE_MS = 15_000;
  const seen = new Set();
  const painted = new Map();
  let clicked = null;

  document.addEventListener("click", (event) => (clicked = event.timeStamp), { capture: true });

  new MutationObserver(() => {
    for (const { dataset: { roll } } of document.querySelectorAll("[data-roll]")) {
      if (seen.has(roll)) continue;
      seen.add(roll);
      // A task that is queued from a frame's callback runs once that frame has been painted.
      requestAnimationFrame(() =>
        setTimeout(() => painted.set(roll, { page: performance.now(), clock: Date.now() })),
      );
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-roll"] });

  async function until(what, found) {
    const deadline = performance.now() + PATIENCE_MS;
    while (!found()) {
      if (performance.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return found();
  }

  const currentRoll = () => document.getElementById("current-roll")?.dataset.roll ?? null;

  return {
    currentRoll,
    clickedAt: () => (Date.now() - performance.now() + clicked) / 1000,

    // Deferred scripts and modules have run by the end of DOMContentLoaded.
    async usable() {
      const paint = await until("a paint", () => performance.getEntriesByName("first-contentful-paint")[0]);
      const [navigation] = performance.getEntriesByType("navigation");
      return Math.max(paint.startTime, navigation.domContentLoadedEventEnd) / 1000;
    },

    async clickToPaint(before) {
      const { page } = await until("a new roll", () => currentRoll() !== before && painted.get(currentRoll()));
      if (clicked === null) throw new Error("The click loaded a new page.");
      return (page - clicked) / 1000;
    },

    async paintedAt(roll) {
      return (await until(`roll ${roll}`, () => painted.get(roll))).clock / 1000;
    },
  };
})();
