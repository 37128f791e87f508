import { askForTap, onTap } from "./taps.js";

let wanted = false;
let lock = null;
let asking = false;
let tapHelps = true; // a phone that is saving its battery refuses even on a tap

const held = () => lock && !lock.released;

// The browser lets go of the lock whenever the page is hidden.
async function hold(tapped) {
  if (asking || !navigator.wakeLock) return;
  if (wanted && !document.hidden && !held()) {
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
    if (lock || tapped) tapHelps = Boolean(lock);
  }
  if (!wanted && held()) lock.release();
  askForTap("tapAwake", wanted && !document.hidden && !held() && tapHelps);
}

export function stayAwake(on) {
  wanted = on;
  hold(false);
}

document.addEventListener("visibilitychange", () => hold(false));
onTap(() => hold(true));
