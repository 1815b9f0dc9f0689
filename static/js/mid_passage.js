// A roll made mid-passage: what is written so far goes into the log first, and writing carries on.

let carriesOn = null;

// Before the queue takes the roll, so that the two presses wait in this order.
document.addEventListener(
  "submit",
  ({ target: form, submitter }) => {
    const choice = document.querySelector("[data-goes-before]");
    // A private note that is refused stays in the box, and the next roll must not share it.
    if (form === choice?.form && submitter?.name === "private" && choice.checked) choice.click();
    const isARoll = choice?.dataset.goesBefore.split(" ").includes(form.getAttribute("action"));
    if (!isARoll || !choice.checked || !choice.form.elements.text.value.trim()) return;
    choice.form.requestSubmit();
    carriesOn = choice.form.elements.text;
  },
  { capture: true },
);

// Once the passage has left the box. Not on a phone, whose keyboard would cover the result.
document.addEventListener("forge:refreshed", () => {
  if (!carriesOn || document.querySelector("button[aria-busy]")) return;
  const isTyping = document.activeElement.matches("input, select, textarea");
  if (!isTyping && matchMedia("(pointer: fine)").matches) carriesOn.focus({ preventScroll: true });
  carriesOn = null;
});
