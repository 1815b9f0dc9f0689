// Bold and italic, by key or by button, wherever prose is written.

export const PROSE = "textarea[data-links]";
const KEYS = { b: "**", i: "*" };

let lastUsed = null;
document.addEventListener("focusin", ({ target }) => target.matches(PROSE) && (lastUsed = target));

export const boxIn = (form) => (lastUsed?.form === form ? lastUsed : form.querySelector(PROSE));

function replace(box, start, end, text) {
  box.setSelectionRange(start, end);
  // Deprecated, but the only way to edit that Ctrl+Z can take back.
  if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
  box.setRangeText(text);
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function starsAt(text, place, step) {
  let count = 0;
  while (text[place + count * step] === "*") count++;
  return count;
}

function toggle(box, mark) {
  box.focus();
  let { value, selectionStart: start, selectionEnd: end } = box;
  // Markdown ignores a mark that has a space inside it.
  while (start < end && /[\s*]/.test(value[start])) start++;
  while (start < end && /[\s*]/.test(value[end - 1])) end--;
  const [words, size] = [value.slice(start, end), mark.length];
  const [before, after] = [starsAt(value, start - 1, -1), starsAt(value, end, 1)];
  const holds = (stars) => (size === 1 ? stars % 2 === 1 : stars >= 2);
  let caret = start + size;
  if (holds(before) && holds(after)) {
    replace(box, start - size, end + size, words);
    caret = start - size;
  } else if (words || !holds(after)) {
    replace(box, start, end, mark + words + mark);
  }
  // With nothing chosen, the key steps over the mark that ends what was being typed.
  box.setSelectionRange(caret, caret + words.length);
}

document.addEventListener("keydown", (event) => {
  const isHeld = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
  const mark = isHeld && event.target.matches(PROSE) && KEYS[event.key.toLowerCase()];
  if (!mark) return;
  event.preventDefault();
  toggle(event.target, mark);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-marks]");
  if (button) toggle(boxIn(button.form), button.dataset.marks);
});
