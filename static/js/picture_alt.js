// At the foot of a form, each picture that has just been added to it, with a box for its alt text.
import { words } from "./picture_upload.js";

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const written = (name) => new RegExp("!\\[(?:\\\\.|[^[\\]\\\\\\n])*\\]\\(picture:" + name + "\\)");
const boxes = new Map();

export const asMarkdown = (name, alt) => `![${alt.replace(/[[\]\\]/g, "\\$&")}](picture:${name})`;

export function offerToDescribe(area, name) {
  const box = make("label", { className: "picture-note" });
  const input = make("input", { maxLength: 300, placeholder: words.describe, ariaLabel: words.describe });
  box.toggleAttribute("data-transient", true);
  box.append(make("img", { className: "portrait", src: `${words.folder}${name}?square=96`, alt: "", width: 40, height: 40 }), input);
  input.addEventListener("input", () => {
    const found = area.value.match(written(name));
    if (!found) return;
    area.setRangeText(asMarkdown(name, input.value || words.alt), found.index, found.index + found[0].length, "preserve");
    area.dispatchEvent(new Event("input", { bubbles: true }));
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    area.focus();
  });
  area.form.append(box);
  boxes.set(box, () => area.isConnected && area.value !== area.defaultValue && area.value.includes(name));
}

function tidy() {
  for (const [box, isWanted] of boxes) {
    if (isWanted()) continue;
    box.remove();
    boxes.delete(box);
  }
}

for (const name of ["input", "forge:filled", "forge:refreshed"]) document.addEventListener(name, () => setTimeout(tidy));
