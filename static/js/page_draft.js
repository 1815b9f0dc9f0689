// The draft of a form that is a whole page. The server redraws such a form with unsaved work in it,
// so every field is kept, and not only those that differ from what was drawn.
import { showDraftNote } from "./draft_note.js";
import { fieldsOf, readFields, writeFields } from "./form_values.js";
import { SUBMITTED, forget, keep, keyFor, recall, withStorage } from "./signed_in.js";

const address = location.pathname + location.search;
const key = keyFor("draft", address);

export const savePageDraft = (form) => keep(key, readFields(fieldsOf(form)));

// For fields that were drawn after the draft was put back.
export const rewritePageDraft = (form) => writeFields(form, recall(key) ?? {});

function discard() {
  forget(key);
  location.replace(address);
}

// True if a draft was put back.
export function keepPageDraft(form) {
  const wasJustSent = withStorage(() => JSON.parse(sessionStorage.getItem(SUBMITTED)))?.key === key;
  withStorage(() => sessionStorage.removeItem(SUBMITTED));
  form.addEventListener("input", () => savePageDraft(form));
  form.addEventListener("submit", () => {
    withStorage(() => sessionStorage.setItem(SUBMITTED, JSON.stringify({ key, from: location.origin + address })));
  });
  if (form.hasAttribute("data-unsaved") && (wasJustSent || !recall(key))) {
    savePageDraft(form);
    return false;
  }
  const draft = recall(key);
  if (!draft) return false;
  writeFields(form, draft);
  showDraftNote(form, discard);
  return true;
}
