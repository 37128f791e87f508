// Browsers grant a wake lock, speech or a buzz only after a tap, which each new page needs again.
import { listen } from "./dom.js";
import { say, words } from "./notices.js";

const AFTER_THE_TAP = 500; // milliseconds
const waiting = new Set();

// iOS sends no click for a tap on plain text, and a screen reader may send nothing but a click.
export function onTap(action) {
  for (const type of ["pointerup", "click", "keydown"]) listen(type, () => navigator.userActivation?.isActive !== false && action());
}

// One tap serves every need, so one line asks for it.
const show = () => say("tap", words[[...waiting][0]], { lasting: true });

// `need` names the words that ask. They go a little late, or the page would move under the finger.
export function askForTap(need, needed) {
  if (needed) {
    waiting.add(need);
    show();
  } else if (waiting.delete(need)) {
    setTimeout(show, AFTER_THE_TAP);
  }
}
