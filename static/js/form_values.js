// A form's fields as plain data: for each name, the values that it would send.

const isChoice = (field) => field.type === "checkbox" || field.type === "radio";
const NEVER_KEPT = "[type=file], [type=password], [name=csrfmiddlewaretoken], [name=token]";

export const fieldsOf = (form) => [...form.elements].filter((field) => field.matches("input, select, textarea") && field.name && !field.matches(NEVER_KEPT));
export const sameValues = (one, other) => JSON.stringify(one) === JSON.stringify(other);

function valuesOf(field) {
  if (field.options) return [...field.selectedOptions].map((option) => option.value);
  return isChoice(field) && !field.checked ? [] : [field.value];
}

export function readFields(fields) {
  const values = {};
  for (const field of fields) (values[field.name] ??= []).push(...valuesOf(field));
  return values;
}

// A choice that is no longer offered is passed over.
export function writeFields(form, values) {
  const fields = fieldsOf(form);
  for (const field of fields) {
    const wanted = values[field.name];
    if (!wanted) continue;
    const offers = (choices) => choices.some(({ value }) => wanted.includes(value));
    if (field.options) {
      if (!field.multiple && !offers([...field.options])) continue;
      for (const option of field.options) option.selected = wanted.includes(option.value);
    } else if (isChoice(field)) {
      if (field.type === "radio" && !offers(fields.filter(({ name }) => name === field.name))) continue;
      field.checked = wanted.includes(field.value);
    } else if (field.value !== wanted[0]) field.value = wanted[0];
  }
}
