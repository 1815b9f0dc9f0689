// Starts a live page, and takes the answers to what htmx asks for: polls and panels.
import { holdRevision, reasonFor, refreshed, revisionHeaders, takeLook } from "./answers.js";
import { restoreDrafts } from "./drafts.js";
import { complain, showOutOfTouch, words } from "./notices.js";
import "./pictures.js";
import { poller } from "./polling.js";
import { sendWaiting } from "./queue.js";

const page = document.body.dataset;

document.addEventListener("htmx:configRequest", ({ detail }) => Object.assign(detail.headers, revisionHeaders()));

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
    else if (xhr.status >= 400 && source !== poller) {
      complain(reasonFor(xhr.status, xhr.getResponseHeader("Content-Type"), xhr.responseText), source);
    }
    return;
  }
  // The answer to a press can overtake a poll's, which then has nothing to add.
  const asked = requestConfig.headers["Forge-Revision"];
  const overtaken = +revision < +page.revision && asked !== page.revision;
  // Or it can take the page back to before what this poll began from.
  const skips = +asked > +page.revision;
  // The opening of another panel can overtake it too, which this answer would close again.
  const movedOn = requestConfig.headers["HX-Current-URL"] !== location.href;
  if (overtaken || skips || movedOn) {
    detail.shouldSwap = false;
    return;
  }
  holdRevision(revision, xhr.getResponseHeader("Forge-Present"));
  takeLook(xhr.getResponseHeader("Forge-Scenery"));
  setTimeout(refreshed);
});

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, ({ detail }) => {
    showOutOfTouch(true);
    if (detail.elt !== poller) complain(words.unsent, detail.elt);
  });
}

// Once the page's other scripts are listening.
document.addEventListener("DOMContentLoaded", () => {
  restoreDrafts();
  sendWaiting();
});
