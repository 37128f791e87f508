// A page that outlives an upgrade reloads itself when nothing would be lost.
import { $, listen } from "../lib/dom.js";

// In milliseconds. Spectators spread their reloads, since they all hear of an upgrade at once.
const SPREAD = 8000;
const LOOK_AGAIN = 500;

let outdated = false;

// Whatever would warn a person who leaves, such as entries that are not stored, holds a reload back.
const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));

function reload() {
  if ($("dialog[open]") || !mayLeave()) return setTimeout(reload, LOOK_AGAIN);
  navigator.serviceWorker?.controller?.postMessage("upgrade");
  location.reload();
}

// Chromium can leave a navigation unfinished if it starts while one service worker replaces another.
async function replaceWorker() {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const newest = registration?.installing ?? registration?.waiting ?? registration?.active;
  while (newest && !["activated", "redundant"].includes(newest.state)) {
    await new Promise((resolve) => newest.addEventListener("statechange", resolve, { once: true }));
  }
}

listen("yams:board", ({ now }) => {
  if (outdated || now.release === document.body.dataset.release) return;
  outdated = true;
  setTimeout(() => replaceWorker().then(reload, reload), now.role === "spectator" ? Math.random() * SPREAD : 0);
});

// A change of rules can turn a sheet of rounds into one by categories, which needs another script.
// The big screen's script serves every kind of sheet.
listen("yams:board", ({ was, now }) => {
  if (document.body.dataset.game && now.release === was.release && now.script !== was.script) reload();
});
