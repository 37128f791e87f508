// The second half of a double tap does nothing if the first half took its button away, such as by
// opening or closing a dialog. It would land on something that nobody has seen yet.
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
  if (!detail) return; // a key
  if (replaced && (again || detail > 1)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (type === "click") first = { control: target.closest("a, button, label, summary") ?? target, touch, x, y, timeStamp };
}

// It is the mousedown that would move the focus.
for (const type of ["mousedown", "click"]) addEventListener(type, onPress, true);
