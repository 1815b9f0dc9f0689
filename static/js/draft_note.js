// The line that says that a form holds a draft, with a button to discard it.

const template = document.getElementById("draft-note");

export function hideDraftNote(form) {
  form.querySelector(".draft-note")?.remove();
}

export function showDraftNote(form, discard) {
  hideDraftNote(form);
  const note = template.content.firstElementChild.cloneNode(true);
  note.querySelector("button").addEventListener("click", discard);
  form.prepend(note);
}
