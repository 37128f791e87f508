// What only this phone is shown when the pen moves. Boards are the same for every spectator.
import { $, listen, on } from "../lib/dom.js";
import { say } from "../lib/notices.js";
import { addToList, load, store } from "../lib/storage.js";
import { board } from "../live/board.js";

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
  const moved = now.pen !== was.pen;
  const wrote = now.key !== was.key;
  if (moved) $("#pen-link")?.closest("dialog").close();
  if (moved || wrote) $("#restoring")?.closest("dialog").close();
  // Those who only ever watched have no button to gain or to lose.
  if ((moved && (held || $("#pen-back form"))) || (wrote && $("#restore"))) htmx.trigger("#pen-back", "moved");
});

// A request that nobody can see, in a pocket or a hidden tab, must not keep the asker from the pen.
const reportRequestSeen = () => !document.hidden && $("#pen-seen") && htmx.trigger("#pen-seen", "shown", {}, false);
// htmx sets up the form only after this event.
on("htmx:after:settle", "#pen-request", () => queueMicrotask(reportRequestSeen));
document.addEventListener("visibilitychange", reportRequestSeen);

on("click", "#pen-lost button", () => {
  held = false;
  store("pen", load("pen")?.filter((other) => other !== id));
  check();
});

// Tells a spectator why a tap on a score does nothing. After the evening, the advice on how to write is left out.
on("click", "#sheet td", () => {
  const answer = $($("#evening-over") ? "#why-not > span" : "#why-not");
  if (answer) say("watching", answer.textContent, { inView: true });
});

check();
