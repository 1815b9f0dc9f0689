// A link that ends in #print opens the browser's dialog, so that printing is one click.
import "./times.js";

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

function printIfAsked() {
  if (location.hash !== "#print") return;
  // Or a reload would ask again.
  history.replaceState(null, "", location.pathname + location.search);
  print();
}

window.addEventListener("load", printIfAsked);
// The book's Print button loads nothing when the page already shows what was chosen.
window.addEventListener("hashchange", printIfAsked);
