// Shows times in the reader's zone, and tells the server that zone for what it dates or exports.
const YEAR = 365 * 24 * 60 * 60;
const FORMATS = {
  time: new Intl.DateTimeFormat(undefined, { timeStyle: "short" }),
  date: new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" }),
};

function showTimes() {
  for (const time of document.querySelectorAll("time[data-shows]")) {
    const when = new Date(time.dateTime);
    time.textContent = FORMATS[time.dataset.shows].format(when);
    time.title = FORMATS.date.format(when);
  }
}

document.cookie = `forge_zone=${FORMATS.time.resolvedOptions().timeZone}; path=/; max-age=${YEAR}; samesite=lax`;
document.addEventListener("forge:refreshed", showTimes);
showTimes();
