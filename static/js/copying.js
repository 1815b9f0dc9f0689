// Buttons that copy the field that they name. They stay hidden where this script doesn't run.
document.documentElement.classList.add("can-copy");

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copies]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copies);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A page that is served over plain HTTP on a home network has no clipboard to ask.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.copied;
});
