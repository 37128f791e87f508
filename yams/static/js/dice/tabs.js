// What only a sheet of dice needs: one player's columns at a time.
import { $, $$, listen, on } from "../lib/dom.js";
import { board } from "../live/board.js";
import { fitColumns } from "../live/columns.js";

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
  fitColumns();
});

// The pencil is drawn over a new board before the turn is read.
listen("yams:board", () => queueMicrotask(showPane));
listen("yams:pencil", showPane);
