// Pictures that are pasted, dropped or chosen: into prose, or as a portrait.
import { asMarkdown, offerToDescribe } from "./picture_alt.js";
import { upload, words } from "./picture_upload.js";

const PROSE = "form textarea[data-links]";

// A paragraph of its own, at the caret.
function insert(area, name) {
  const at = area.selectionEnd;
  const [before, after] = [area.value.slice(0, at), area.value.slice(at)];
  const gap = (breaks) => "\n\n".slice(breaks.length);
  const opening = before && gap(before.match(/\n*$/)[0]);
  area.setRangeText(opening + asMarkdown(name, words.alt) + gap(after.match(/^\n*/)[0]), at, at, "end");
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

async function addTo(area, files) {
  for (const file of files) {
    // Words that were sent now would go without their picture.
    area.setCustomValidity(words.sending);
    const name = await upload(file, area.form);
    area.setCustomValidity("");
    if (!name || !area.isConnected) return;
    insert(area, name);
    offerToDescribe(area, name);
  }
}

async function choose(form, file) {
  const name = await upload(file, form);
  if (!name) return;
  form.elements.picture.value = name;
  form.requestSubmit();
  form.elements.picture.value = "";
}

document.addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // A word processor copies a picture of the words along with them.
  const isWords = types.includes("text/html") && types.includes("text/plain");
  if (!files.length || isWords || !event.target.matches?.(PROSE)) return;
  event.preventDefault();
  addTo(event.target, [...files]);
});

const dropPlace = ({ target, dataTransfer }) => dataTransfer.types.includes("Files") && target.closest?.(`${PROSE}, .picture-choice`);

document.addEventListener("dragover", (event) => dropPlace(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  const [place, files] = [dropPlace(event), [...event.dataTransfer.files]];
  if (!place || !files.length) return;
  event.preventDefault();
  if (place.matches("form")) choose(place, files[0]);
  else addTo(place, files);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-choose]");
  button?.form.elements[button.dataset.choose].click();
});

document.addEventListener("change", ({ target: input }) => {
  if (!input.matches("[type=file][name^=picture-]") || !input.files.length) return;
  const files = [...input.files];
  input.value = "";
  if (input.name.startsWith("picture-as-")) return choose(input.form, files[0]);
  const area = input.form.elements[input.name.slice("picture-in-".length)];
  area.focus();
  addTo(area, files);
});
