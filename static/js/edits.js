// The part of a form's values that is the player's own, and what a press leaves of it.
import { fieldsOf, readFields, sameValues, writeFields } from "./form_values.js";
import { isEdited, revert } from "./morph.js";

// What the player has changed, with what an edit form records that each field began with.
export function readEdits(form) {
  const fields = fieldsOf(form);
  const names = new Set(fields.filter(isEdited).flatMap(({ name }) => [name, "initial-" + name]));
  return readFields(fields.filter(({ name }) => names.has(name)));
}

export function writeEdits(form, edits) {
  for (const field of fieldsOf(form)) if (!(field.name in edits) && isEdited(field)) revert(field);
  writeFields(form, edits);
}

// The fields that take new words, as the writing box does, and don't edit old ones.
export function namesOfNewWords(form) {
  const isForNewWords = (field) => /^text/.test(field.type) && !field.defaultValue && !form.elements.namedItem("initial-" + field.name);
  return fieldsOf(form).filter(isForNewWords).map(({ name }) => name);
}

// What is left of some edits once a press has been done: whatever was typed after it.
export function leftAfter(press, edits) {
  const left = {};
  for (const [name, values] of Object.entries(edits)) {
    const [sent, initial] = [press.edits[name], "initial-" + name];
    if (name.startsWith("initial-") || sameValues(values, sent)) continue;
    const goesOn = sent && press.newWords.includes(name) && values[0].startsWith(sent[0]);
    left[name] = goesOn ? [values[0].slice(sent[0].length).trimStart()] : values;
    if (initial in edits) left[initial] = sent ? [sent[0] ?? ""] : edits[initial];
  }
  return left;
}
