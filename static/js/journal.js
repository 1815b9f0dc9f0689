// The log page: the keyboard follows the form that is open, and then the passage that was saved.
import "./growing.js";
import "./times.js";

// After the jump to the address's fragment, which takes the focus.
window.addEventListener("load", () => setTimeout(() => document.querySelector("#editor textarea")?.focus()));

document.addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  if (key === "Enter" && (ctrlKey || metaKey) && target.matches("textarea")) target.form.requestSubmit();
});

document.addEventListener("forge:refreshed", ({ detail }) => {
  const part = detail.lookAt && document.getElementById(detail.lookAt);
  if (!part) return;
  part.scrollIntoView({ block: "nearest" });
  part.querySelector("input:not([type=hidden]), summary, a")?.focus({ preventScroll: true });
});
