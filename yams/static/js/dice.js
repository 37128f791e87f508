// What only a sheet of dice needs: its boxes, tapped and typed dice, and one player's columns at a time.
import { $, $$, listen, on } from "./common.js";
import { board } from "./board.js";
import { dialog, markEdited } from "./dialog.js";
import "./dice-dialog.js";
import { openEntry } from "./kit.js";

// The sheet has one request for all its boxes, which keeps the board small.
on("htmx:config:request", "#sheet", (sheet, { detail: { ctx } }) => {
  if (ctx.sourceElement !== sheet) return;
  for (const [name, value] of Object.entries(ctx.sourceEvent.target.dataset)) ctx.request.body.set(name, value);
});

// Typing five dice anywhere on the sheet is tapping them. A tray shows them, until they lapse.
const LAPSE = 5000; // milliseconds after the last key
const tray = Object.assign(document.createElement("div"), { id: "tray", className: "notices", role: "img" });
let typed = "";
let lapse;

function setTyped(dice) {
  typed = dice;
  clearTimeout(lapse);
  if (!dice) return tray.remove();
  lapse = setTimeout(setTyped, LAPSE, "");
  tray.ariaLabel = [...dice].join(", ");
  tray.innerHTML = [...dice.padEnd(5, "0")].map((face) => `<i class="die d${face}"></i>`).join("");
  $("#notice").after(tray);
}

document.addEventListener("keydown", (event) => {
  // A dialog whose entry is being saved is about to close, so the keys are for the next roll.
  const inDialog = dialog.open && !$("form[aria-busy]", dialog);
  if (inDialog || !$("#roll") || event.ctrlKey || event.metaKey || event.altKey) return;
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

// With several columns each, one player's are shown: whoever was tapped, until the turn moves.
let pane = null;
let turn = board().dataset.turn;

function showPane() {
  if (turn !== board().dataset.turn) pane = null;
  turn = board().dataset.turn;
  const shown = pane ?? (turn && `#s${turn}`);
  for (const tab of shown ? $$("[data-tab]") : []) {
    tab.setAttribute("aria-current", tab.hash === shown);
    $(tab.hash).classList.toggle("shown", tab.hash === shown);
  }
}

on("click", "[data-tab]", (tab, event) => {
  if (board().dataset.over === "true") return;
  event.preventDefault();
  pane = tab.hash;
  showPane();
});

// The pencil is drawn over a new board before the turn is read.
listen("yams:board", () => queueMicrotask(showPane));
listen("yams:pencil", showPane);
