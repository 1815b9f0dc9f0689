// Keeps a WebSocket open to the campaign, on which the server says where the campaign has got to.

// The server repeats itself within 15 seconds. After sleep, a dead socket still looks open.
const LONGEST_SILENCE_MS = 40 * 1000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 30 * 1000;
// A player who has looked at another tab for a moment is still at the table.
const CLOSE_WHEN_HIDDEN_MS = 60 * 1000;

// `hear` is given each message, and null when the socket is lost. Returns a way to try again at once.
export function keepListening(path, hear) {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let socket = null;
  let hiding = null;
  let retryMs = FIRST_RETRY_MS;
  let heardAt = 0;

  function open() {
    if (socket || document.hidden) return;
    socket = new WebSocket(url);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      socket.send("heard");
      retryMs = FIRST_RETRY_MS;
      heardAt = Date.now();
      hear(JSON.parse(data));
    };
    heardAt = Date.now();
  }

  function drop() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    // At random, so that a restarted server isn't met by every page at once.
    setTimeout(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    hear(null);
  }

  function reopen() {
    drop();
    open();
  }

  document.addEventListener("visibilitychange", () => {
    clearTimeout(hiding);
    if (document.hidden) hiding = setTimeout(drop, CLOSE_WHEN_HIDDEN_MS);
    else open();
  });
  // Timers stand still while a machine sleeps, and the clock does not.
  setInterval(() => Date.now() - heardAt > LONGEST_SILENCE_MS && drop(), 2000);
  window.addEventListener("online", reopen);
  window.addEventListener("offline", drop);
  window.addEventListener("pagehide", drop);
  open();
  return open;
}
