// Redraws an import's progress in place, and opens what follows it. Without this, the page reloads.
const ID = "import-progress";

async function look() {
  // A server that is restarting or busy is asked again.
  const text = await fetch(location.href).then((answer) => answer.ok && answer.text()).catch(() => false);
  if (text) {
    const progress = new DOMParser().parseFromString(text, "text/html").getElementById(ID);
    if (!progress) return location.reload();
    const shown = document.getElementById(ID);
    if (!shown.isEqualNode(progress)) shown.replaceWith(progress);
  }
  setTimeout(look, 1000);
}

setTimeout(look, 500);
