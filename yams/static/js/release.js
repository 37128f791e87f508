// A page that outlives an upgrade, or failed to load a script, reloads itself when nothing would be lost.
import { $, listen, load, store } from "./common.js";

// In milliseconds. Spectators spread their reloads, since they all hear of an upgrade at once.
const SPREAD = 8000;
const LOOK_AGAIN = 500;
const BETWEEN_TRIES = 60000;

let outdated = false;

// Whatever would warn a person who leaves, such as entries that are not stored, holds a reload back.
const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));

function reload() {
  if ($("dialog[open]") || !mayLeave()) return setTimeout(reload, LOOK_AGAIN);
  if (outdated) navigator.serviceWorker?.controller?.postMessage("upgrade");
  location.reload();
}

listen("yams:board", ({ now }) => {
  if (outdated || now.release === document.body.dataset.release) return;
  outdated = true;
  setTimeout(reload, now.role === "spectator" ? Math.random() * SPREAD : 0);
});

// A browser never asks again for a module that failed. The next board shows that the server is back.
addEventListener("unhandledrejection", ({ reason }) => {
  if (!/module/.test(reason) || Date.now() - load("reloaded") < BETWEEN_TRIES) return;
  store("reloaded", Date.now());
  document.addEventListener("yams:board", reload, { once: true });
});
