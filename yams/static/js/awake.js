let wanted = false;
let lock = null;

// The browser lets go of the lock whenever the page is hidden.
async function hold() {
  if (!wanted) return lock?.release();
  if (document.hidden || (lock && !lock.released)) return;
  lock = await navigator.wakeLock?.request("screen").catch(() => null);
}

export function stayAwake(on) {
  wanted = on;
  hold();
}

document.addEventListener("visibilitychange", hold);
