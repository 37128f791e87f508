// The seats that this phone holds. Every seated phone gets the same board, so this opens its own part.
import { $, $$, emit, listen, on } from "../lib/dom.js";
import { cooldown } from "../lib/double-tap.js";
import { addToList, load } from "../lib/storage.js";
import { board, served } from "../live/board.js";
import { wake } from "../live/link.js";
import { say } from "../lib/notices.js";

const id = document.body.dataset.game.split("/").pop();
const panel = $("#seats");
const listed = () => panel.dataset.mine?.split(" ").filter(Boolean) ?? [];
let held = listed();
let watching = load("watching")?.includes(id);
let released = null; // the seat that this phone has just given up

// Seat numbers, as text. The event `yams:seats` follows any change to them, to the board or to the pencil.
export const mySeats = () => (board().dataset.seats && board().dataset.role !== "spectator" ? held : []);
const myTurn = () => mySeats().includes(board().dataset.turn);

function openMyPart() {
  const due = myTurn() ? board().dataset.turn : null;
  for (const part of $$("#board [data-on-turn]")) part.hidden = !due || !["", due].includes(part.dataset.onTurn);
  // While an entry is in pencil, the pencil says whether it can be undone.
  const pencilled = $("#last.pencil") && $("#undo");
  for (const part of $$("#board [data-own]")) if (part !== pencilled) part.hidden = !mySeats().includes(part.dataset.own);
  for (const box of $$("#sheet button:is([data-box], [data-place])")) {
    const { item, place, seat = place.split(".")[1] } = box.dataset;
    box.disabled = !item && seat !== due;
  }
}

function apply() {
  const { role, over } = board().dataset;
  if (role === "player") openMyPart();
  $("#who")?.toggleAttribute("hidden", Boolean(watching) || role !== "spectator" || over !== "false");
  emit("yams:seats");
}

// Someone who only watches has no use for the list of free seats.
function refresh() {
  const { seats, role } = board().dataset;
  if (!role || seats === panel.dataset.for) return;
  if (held.length || role !== "spectator" || !watching) htmx.trigger(panel, "moved");
}

listen("yams:board", ({ was, now }) => {
  apply();
  refresh();
  if (now.seats !== was.seats || now.role !== was.role || now.pen !== was.pen) $("#seat-list") && htmx.trigger("#seat-list", "moved");
});
listen("yams:pencil", apply);

// A sheet that opens with no network must know its seats too.
function updateServedPanel() {
  const page = new DOMParser().parseFromString(served.page, "text/html");
  $("#seats", page).outerHTML = panel.outerHTML;
  served.page = page.documentElement.outerHTML;
}

listen("htmx:after:settle", ({ task }) => {
  if (task.target !== panel) return;
  const lost = held.some((seat) => seat !== released && !listed().includes(seat));
  held = listed();
  if (held.includes(released) || lost) released = null;
  if (lost) say("seat", panel.dataset.freed, { dismissible: true });
  else if (held.length) say("seat", null);
  apply();
  updateServedPanel();
});

function watchOnly() {
  watching = true;
  addToList("watching", id);
}

on("click", "#watch", () => {
  watchOnly();
  apply();
  $("h1", board()).focus({ preventScroll: true });
});

// One button replaces the other under the thumb, so the second half of a double tap does nothing.
const pauseSeatButtons = cooldown("#seat-list li button");

on("submit", "#seat-list li form, #me form", (form) => {
  pauseSeatButtons();
  released = form.dataset.releases ?? null;
  if (held.includes(released)) watchOnly();
});

// The socket may have been opened before this phone had a cookie, and would bring a spectator's boards.
listen("htmx:after:request", ({ ctx }) => {
  if (!ctx.request.action.endsWith("/claim") || ctx.response.status !== 200) return;
  if ($("#who")?.contains(document.activeElement)) $("h1", board()).focus({ preventScroll: true });
  if (held.length) return;
  setTimeout(wake);
  new BroadcastChannel(document.body.dataset.game).postMessage(""); // other tabs do the same
});

listen("yams:started", refresh);
