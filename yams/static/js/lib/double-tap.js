// The second half of a double tap does nothing if the first half took its button away, such as by
// opening or closing a dialog. It would land on something that nobody has seen yet.
import { $$, listen, on } from "./dom.js";

const COOLDOWN = 600; // milliseconds
const SOON = 500; // milliseconds
const NEAR = 32; // pixels

let first = null; // the last click
let touch = false;
let replaced = false;
let again = false;

addEventListener("pointerdown", ({ pointerType, x, y, timeStamp }) => {
  touch = pointerType === "touch";
  replaced = first && !first.control.contains(document.elementFromPoint(first.x, first.y));
  // A browser counts the clicks of a mouse, but not always the taps of a finger.
  again = touch && first?.touch && timeStamp - first.timeStamp < SOON && Math.hypot(x - first.x, y - first.y) < NEAR;
});

function onPress(event) {
  const { type, target, detail, x, y, timeStamp } = event;
  if (!detail) return; // the click came from the keyboard
  if (replaced && (again || detail > 1)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (type === "click") first = { control: target.closest("a, button, label, summary") ?? target, touch, x, y, timeStamp };
}

// It is the mousedown that would move the focus.
for (const type of ["mousedown", "click"]) addEventListener(type, onPress, true);

// Returns a function that makes these buttons ignore taps for a moment, and say so. It is for buttons
// that stay where they are while their meaning changes.
export function cooldown(buttons) {
  let timer = null;
  const mark = () => $$(buttons).forEach((button) => (button.ariaDisabled = timer ? "true" : null));
  for (const type of ["htmx:after:settle", "yams:pencil"]) listen(type, mark);
  on("click", buttons, (_button, event) => {
    if (!timer) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = null;
      mark();
    }, COOLDOWN);
    mark();
  };
}
