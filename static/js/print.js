// A link that ends in #print opens the browser's dialog, so that printing is one click.
import "./times.js";

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

// Or those below the fold would be missing from the paper.
for (const picture of document.images) picture.loading = "eager";

async function printIfAsked() {
  if (location.hash !== "#print") return;
  // Or a reload would ask again.
  history.replaceState(null, "", location.pathname + location.search);
  await Promise.allSettled([...document.images].map((picture) => picture.decode()));
  print();
}

window.addEventListener("load", printIfAsked);
// The book's Print button loads nothing when the page already shows what was chosen.
window.addEventListener("hashchange", printIfAsked);
