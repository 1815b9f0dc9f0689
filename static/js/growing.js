// Makes a writing box grow with its text, in a browser that has no `field-sizing`.

const BOXES = ".composer textarea, .editor textarea, .session textarea, .panel textarea[data-links]";

function fit(box) {
  box.style.height = "";
  if (box.scrollHeight > box.clientHeight) box.style.height = box.scrollHeight + box.offsetHeight - box.clientHeight + "px";
}

const fitAll = () => document.querySelectorAll(BOXES).forEach(fit);

if (!CSS.supports("field-sizing", "content")) {
  // A box that was in another column, on a phone, is first measured when it gets the focus.
  for (const name of ["input", "focusin", "forge:filled", "forge:refreshed"]) document.addEventListener(name, fitAll);
  window.addEventListener("resize", fitAll);
  fitAll();
}
