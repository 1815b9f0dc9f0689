// What is typed but not yet sent outlives a reload, a lost connection and an expired sign-in.
import { isEdited } from "./morph.js";

const WRITTEN = "form[hx-post] :is(textarea, input[type=text], input:not([type]))";

function keyOf(field) {
  const hidden = (name) => field.form.querySelector(`[type=hidden][name=${name}]`)?.value;
  const where = [document.body.dataset.user, field.form.getAttribute("action"), hidden("move"), hidden("option")];
  return ["forge-draft", ...where, field.name].join("|");
}

const beganWith = (field) => field.form.elements[`initial-${field.name}`];

// Storage can be full, or forbidden. Play goes on without drafts then.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function saveDraft(field) {
  if (!field.matches(WRITTEN)) return;
  const draft = JSON.stringify({ value: field.value, beganWith: beganWith(field)?.value });
  withStorage((storage) => (isEdited(field) ? storage.setItem(keyOf(field), draft) : storage.removeItem(keyOf(field))));
}

export function restoreDrafts() {
  for (const field of document.querySelectorAll(WRITTEN)) {
    const draft = !isEdited(field) && withStorage((storage) => JSON.parse(storage.getItem(keyOf(field))));
    if (!draft) continue;
    field.value = draft.value;
    if (beganWith(field)) beganWith(field).value = draft.beganWith;
  }
}

document.addEventListener("input", (event) => saveDraft(event.target));
restoreDrafts();
