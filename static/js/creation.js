// Character creation: an oracle's answer, or an asset's card, arrives without the page reloading.

const form = document.getElementById("creation");

async function redraw(step, suggest) {
  const body = new FormData(form);
  body.set("suggest", suggest);
  const response = await fetch(location.pathname, { method: "POST", body });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.getElementById(step.id);
  if (!fresh) throw new Error("The step did not come back.");
  if (!suggest) return step.querySelector(".columns").replaceWith(fresh.querySelector(".columns"));
  step.replaceChildren(step.firstElementChild, ...[...fresh.children].slice(1));
}

form.addEventListener("click", (event) => {
  const button = event.target.closest("[name=suggest]");
  if (!button) return;
  event.preventDefault();
  // If that fails, the ordinary way at least shows why.
  redraw(button.closest("section"), button.value).catch(() => form.requestSubmit(button));
});

form.addEventListener("change", ({ target }) => {
  if (target.matches("select")) redraw(target.closest("section"), "").catch(() => {});
});
