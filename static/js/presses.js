// Turns the submitting of an action's form into a press: plain data, which can be stored and sent again.
import { formsOf, keyOf } from "./drafts.js";
import { leftAfter, namesOfNewWords, readEdits } from "./edits.js";
import { sameValues } from "./form_values.js";

const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
// These are the page's, and no part of what was asked.
const ADDED_WHEN_SENT = ["csrfmiddlewaretoken", "token"];

function fieldsSent(form, button) {
  const data = new FormData(form);
  for (const name of ADDED_WHEN_SENT) data.delete(name);
  // A file can't be stored with a press. pictures.js has sent it ahead.
  for (const { name } of form.querySelectorAll("[type=file]")) data.delete(name);
  for (const box of form.querySelectorAll("details[data-counts-while-open]:not([open])")) {
    if (!box.querySelector("[required]")) for (const { name } of box.querySelectorAll("[name]")) data.delete(name);
  }
  if (button?.name) data.set(button.name, button.value);
  return data;
}

// Null if it asks for nothing that the waiting presses don't.
export function pressOf(form, button, waiting) {
  const data = fieldsSent(form, button);
  const draft = keyOf(form);
  const asked = [...data].filter(([name]) => name !== "next");
  const earlier = waiting.filter((press) => press.draft === draft);
  if (!form.hasAttribute("data-repeats") && earlier.some((press) => sameValues(press.asked, asked))) return null;

  // The form still shows what the waiting presses took, but words and dice are used once.
  const shown = readEdits(form);
  const edits = earlier.reduce((left, press) => leftAfter(press, left), shown);
  for (const name of Object.keys(shown)) {
    const field = form.elements.namedItem(name);
    if (!data.has(name)) continue;
    if (name in edits) {
      if (!sameValues(edits[name], shown[name])) data.set(name, edits[name][0]);
    } else if ("initial-" + name in shown) data.set("initial-" + name, data.get(name));
    else if (/^(text|number)/.test(field.type)) data.set(name, field.defaultValue);
    if (earlier.length && field.required && !data.get(name)) return null;
  }
  return {
    token: newToken(),
    made: Math.max(Date.now(), ...waiting.map((press) => press.made + 1)),
    page: location.pathname,
    revision: +document.body.dataset.revision,
    url: form.getAttribute("action"),
    sendTo: button?.getAttribute("formaction") ?? form.getAttribute("action"),
    fields: [...data],
    asked,
    draft,
    edits,
    newWords: namesOfNewWords(form),
    button: { name: button?.name ?? "", value: button?.value ?? "" },
  };
}

// The button that made a press, though the page may have been redrawn or reloaded since.
export function buttonOf(press) {
  const asked = new Map(press.asked);
  const isSame = ({ name, value }) => name.startsWith("initial-") || (asked.get(name) ?? value) === value;
  const form = formsOf(press).find((one) => [...one.querySelectorAll("[type=hidden]")].every(isSame));
  const isPressed = (one) => one.type === "submit" && !one.hidden && one.name === press.button.name && one.value === press.button.value;
  return [...(form?.elements ?? [])].find(isPressed);
}
