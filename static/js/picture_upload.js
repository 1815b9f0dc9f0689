// Sends a picture by itself, so that a form's words never depend on its being taken.
import { reasonFor } from "./answers.js";
import { clearNotices, words as notices } from "./notices.js";

export const words = document.getElementById("picture-words").dataset;

async function answerTo(file, form) {
  if (file.size > +words.largest) return { reason: words.tooLarge };
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("picture", file);
  try {
    const response = await fetch(words.upload, { method: "POST", body, headers: { "HX-Request": "true" } });
    if (response.ok) return await response.json();
    return { reason: reasonFor(response.status, response.headers.get("Content-Type"), await response.text()) };
  } catch {
    return { reason: notices.unsent };
  }
}

// The picture's name, or nothing once the player has been told why not.
export async function upload(file, form) {
  clearNotices();
  const note = Object.assign(document.createElement("p"), { className: "picture-note quiet", role: "status", textContent: words.sending });
  note.toggleAttribute("data-transient", true);
  // Inside the form, which may be covering the rest of the page.
  form.append(note);
  const { name, reason } = await answerTo(file, form);
  if (name) note.remove();
  else Object.assign(note, { className: "picture-note notice notice--error", role: "alert", textContent: reason }).scrollIntoView({ block: "nearest" });
  return name;
}
