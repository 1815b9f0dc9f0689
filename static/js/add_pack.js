// Loading a pack takes seconds, so the page shows that it is under way.
const loading = document.getElementById("loading");

document.addEventListener("submit", (event) => {
  if (!event.target.matches("[data-loads]")) return;
  if (!loading.hidden) event.preventDefault();
  loading.hidden = false;
});

// The Back button brings the page back just as it was left.
window.addEventListener("pageshow", () => (loading.hidden = true));
