// Where the table view looks, when the sheet does not fit: at what was just written, then at whose turn it is.
import { $, $$, listen } from "../lib/dom.js";
import { board, followTurn, showLastRound } from "./board.js";

const LINGER = 5000; // milliseconds
let lingering = null;

const newest = () => $("#sheet td.new, #recent tr.new");

// With several columns each, one player's are shown at a time.
function showPane(pane) {
  if (!pane?.matches(".panes > *")) return;
  for (const tab of $$("[data-tab]")) {
    tab.setAttribute("aria-current", tab.hash === `#${pane.id}`);
    $(tab.hash).classList.toggle("shown", tab.hash === `#${pane.id}`);
  }
}

function lookAtNewest() {
  showPane(newest()?.closest("table"));
  newest()?.scrollIntoView({ block: "center", inline: newest().matches("td") ? "center" : "nearest" });
}

function lookAtTurn() {
  lingering = null;
  showPane($(`#s${board().dataset.turn}`));
  followTurn();
  showLastRound();
}

function linger() {
  clearTimeout(lingering);
  lingering = setTimeout(lookAtTurn, LINGER);
}

// Once the next player begins their turn on the screen, the room wants their columns.
listen("yams:board", ({ was, now }) => {
  if (now.key !== was.key && !now.midTurn && newest()) linger();
  if (lingering) (now.midTurn ? lookAtTurn : lookAtNewest)();
});

addEventListener("resize", () => {
  linger();
  showLastRound();
  lookAtNewest();
});
