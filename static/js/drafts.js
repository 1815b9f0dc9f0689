// What is typed or chosen in an action's form outlives a reload, a lost connection and an expired sign-in.
import { hideDraftNote, showDraftNote } from "./draft_note.js";
import { leftAfter, readEdits, writeEdits } from "./edits.js";
import { fieldsOf } from "./form_values.js";
import { isEdited } from "./morph.js";
import { forget, keep, keyFor, recall } from "./signed_in.js";

const ACTION_FORM = "form[data-queued]";
// The hidden fields that tell apart forms with one action.
const NAMING = ["move", "offer", "option", "target", "subject", "hex"];

const actionForms = (within = document) => [...within.querySelectorAll(ACTION_FORM)];
const isEmpty = (edits) => Object.keys(edits).length === 0;

export function keyOf(form) {
  const hidden = (name) => form.querySelector(`[type=hidden][name=${name}]`)?.value;
  return keyFor("draft", form.getAttribute("action"), form.getAttribute("id"), ...NAMING.map(hidden));
}

export const formsOf = (press) => actionForms().filter((form) => form.getAttribute("action") === press.url && keyOf(form) === press.draft);

function store(key, edits) {
  if (isEmpty(edits)) forget(key);
  else keep(key, edits);
}

export function saveDraft(form) {
  const edits = readEdits(form);
  store(keyOf(form), edits);
  if (isEmpty(edits)) hideDraftNote(form);
}

const announce = (form) => form.dispatchEvent(new CustomEvent("forge:filled", { bubbles: true }));

function discard(form) {
  writeEdits(form, {});
  saveDraft(form);
  announce(form);
}

function markAsDraft(form) {
  showDraftNote(form, () => {
    discard(form);
    form.querySelector("textarea, select, input:not([type=hidden])")?.focus();
  });
}

export function restoreDrafts() {
  for (const form of actionForms()) {
    if (!form.querySelector("textarea, select, input:not([type=hidden])")) continue;
    const draft = recall(keyOf(form));
    if (!draft || !isEmpty(readEdits(form))) continue;
    const before = Object.fromEntries(fieldsOf(form).map((field) => [field.name, field.value]));
    writeEdits(form, draft);
    const restored = fieldsOf(form).filter(isEdited);
    // A field that already reads as the draft does has begun afresh.
    for (const field of form.querySelectorAll("[name^=initial-]")) {
      if (!restored.some(({ name }) => field.name === "initial-" + name)) field.value = before[field.name];
    }
    if (restored.length === 0) {
      forget(keyOf(form));
      continue;
    }
    // Nothing that the next press would send may be out of sight.
    for (const field of restored) {
      const box = field.closest("details:not([data-counts-while-open])");
      if (form.contains(box)) box.open = true;
    }
    markAsDraft(form);
    announce(form);
  }
}

// What a press sent leaves its form, and its draft, once it has been done.
export function clearSent(press) {
  store(press.draft, leftAfter(press, recall(press.draft) ?? {}));
  for (const form of formsOf(press)) {
    const shown = readEdits(form);
    const left = leftAfter(press, shown);
    // Words typed since keep the ticks that they were typed under, such as not to be shared.
    const ticks = fieldsOf(form).filter(({ type, name }) => type === "checkbox" && name in shown);
    if (ticks.length && fieldsOf(form).some(({ type, name }) => type === "textarea" && name in left)) {
      for (const { name } of ticks) left[name] = shown[name];
      store(press.draft, left);
    }
    writeEdits(form, left);
    if (!isEmpty(press.edits)) hideDraftNote(form);
    if (isEmpty(left)) form.closest("details[data-closes]")?.removeAttribute("open");
  }
}

// A press that was refused gives its words back, even if its form was closed while it waited.
export function keepRefused(press) {
  if (!recall(press.draft)) store(press.draft, press.edits);
}

document.addEventListener("input", ({ target }) => target.form?.matches(ACTION_FORM) && saveDraft(target.form));

// Two tabs show one draft, or the second would go on offering words that the first has sent.
window.addEventListener("storage", ({ key, oldValue }) => {
  for (const form of actionForms().filter((one) => keyOf(one) === key)) {
    if (JSON.stringify(readEdits(form)) !== oldValue) continue;
    writeEdits(form, {});
    hideDraftNote(form);
    restoreDrafts();
  }
});

// A Close link names the part of the page whose edits it abandons.
document.addEventListener(
  "click",
  ({ target, ctrlKey, metaKey, shiftKey }) => {
    const link = target.closest("[data-abandons]");
    if (!link || ctrlKey || metaKey || shiftKey) return;
    const part = link.closest(link.dataset.abandons);
    for (const form of part.matches(ACTION_FORM) ? [part] : actionForms(part)) discard(form);
  },
  { capture: true },
);

// An edit that is folded away is kept, and must not pass for the saved text when it is next seen.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target.open === false) actionForms(target).filter((form) => !isEmpty(readEdits(form))).forEach(markAsDraft);
  },
  { capture: true },
);
