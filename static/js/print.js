// A link that ends in #print opens the browser's dialog, so that printing is one click.
import "./times.js";

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

if (location.hash === "#print") {
  // Or a reload would ask again.
  history.replaceState(null, "", location.pathname + location.search);
  window.addEventListener("load", () => print());
}
