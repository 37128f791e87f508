// What only this phone is shown when the pen moves. Boards are the same for every spectator.
import { $, addToList, listen, load, on, store } from "./common.js";
import { board } from "./board.js";

const id = document.body.dataset.game.split("/").pop();
const lost = $("#pen-lost");
// Stored, so that a phone whose page was closed at the time is told too.
let held = load("pen")?.includes(id);

function check() {
  const holds = board().dataset.role === "scorekeeper";
  if (holds && !held) addToList("pen", id);
  held ||= holds;
  lost.hidden = holds || !held;
}

listen("yams:board", ({ was, now }) => {
  check();
  if (now.pen === was.pen) return;
  $("#pen-link")?.closest("dialog").close();
  // Those who only ever watched have no button to gain or to lose.
  if (held || $("#pen-back form")) htmx.trigger("#pen-back", "moved");
});

on("click", "#pen-lost button", () => {
  held = false;
  store("pen", load("pen")?.filter((other) => other !== id));
  check();
});

check();
