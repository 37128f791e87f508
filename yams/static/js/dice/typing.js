// Typing five dice anywhere on the sheet is tapping them. A tray shows them, until they lapse.
import { $, create, listen } from "../lib/dom.js";
import { dialog, markEdited } from "../game/dialog.js";
import { openEntry } from "../game/kit.js";

const LAPSE = 5000; // milliseconds after the last key
const tray = create("div", { id: "tray", className: "notices", role: "img" });
let typed = "";
let lapse;

function setTyped(dice) {
  typed = dice;
  clearTimeout(lapse);
  if (!dice) return tray.remove();
  lapse = setTimeout(setTyped, LAPSE, "");
  tray.ariaLabel = [...dice].join(", ");
  tray.innerHTML = [...dice.padEnd(5, "0")].map((face) => `<i class="die d${face}"></i>`).join("");
  $("main").append(tray);
}

document.addEventListener("keydown", (event) => {
  // A dialog whose entry is being saved is about to close, so the keys are for the next roll.
  const inDialog = dialog.open && !$("form[aria-busy]", dialog);
  if (inDialog || $("#pick-box")?.offsetParent || !$("#roll:not([hidden])") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape") return setTyped("");
  const unfinished = typed.length < 5 ? typed : "";
  if (event.key === "Backspace" && typed) setTyped(typed.slice(0, -1));
  else if (/^[1-6]$/.test(event.key)) setTyped(unfinished + event.key);
  else return;
  event.preventDefault();
  const dice = typed;
  if (dice.length === 5) openEntry({ dice });
});

listen("yams:dialog", () => {
  if (typed.length === 5) markEdited();
  setTyped("");
});
