// Draws the writes that wait in the queue over the board, in pencil. The board itself stays the server's:
// the pencil is rubbed out before each new board, and drawn again from the queue.
import { $, $$, create, emit, listen, on } from "../lib/dom.js";
import { cooldown } from "../lib/double-tap.js";
import { board, followTurn } from "../live/board.js";
import { linkIsUp } from "../live/link.js";
import { dialog } from "./dialog.js";
import { openEntry } from "./kit.js";
import { append, fill, make, rubOut, set, toggle, words } from "./overlay.js";
import { drop, isStep, items, mayBePastTheEnd, retry } from "../queue/queue.js";

const GRACE = 700; // milliseconds in which an answer spares the pencil

const { game } = document.body.dataset;
const settings = $("#pencil-kind").dataset;
const panel = $("#refused");

// What a kind of board supplies:
// - describe(form): what to store of a form, beside its fields, to draw it later;
// - inWords(form), optionally: what to call a waiting entry;
// - query(item): the query of the dialog that changes this entry;
// - draw(steps): draws with the tools of overlay.js, and returns true if nothing is left to play.
//   A step is an item with its `fields` and its `action`: "entries", "erase", "end", "reopen", or "undo" of the last inked step.
let kind = null;
let drawn = null;
let swapping = false;
let graceTimer = null;
let waited = items(game).length > 0;
let turn = board().dataset.turn;
let line = "";

export const drawWith = (hooks) => (kind = hooks);

export const describe = (form) => (form.matches(".entry") && kind.describe(form)) || {};

export const inWords = (form) => form.matches(".entry") && kind.inWords?.(form);

const actionOf = (item) => item.url.split("?")[0].split("/").pop();

// A refused write may never be made, nor those that wait behind it, so only their panel shows them.
export function inPencil() {
  const waiting = items(game);
  const refused = waiting.findIndex((item) => item.refusal);
  return refused < 0 ? waiting : waiting.slice(0, refused);
}

export const steps = () =>
  inPencil()
    .map((item) => ({ ...item, action: actionOf(item), fields: new URLSearchParams(item.body) }))
    .filter(({ action }) => ["entries", "erase", "end", "reopen", "undo"].includes(action));

function drawDock(last, over) {
  const undone = actionOf(last) === "undo";
  fill($("#last"), undone ? words.undone.replace("{}", () => $("#last").textContent) : last.label);
  toggle($("#last"), "pencil", true);
  // The board names only its last step, so Undo is hidden while that step is undone in pencil.
  set($("#undo"), "hidden", undone ? "" : null);
  if (!undone && !$("#undo") && board().dataset.role !== "spectator") {
    htmx.process(append($("#dock"), $("#pencil").content.firstElementChild.cloneNode(true), $("#last").nextSibling));
  }
  const note = create("p", { id: "pencil-note", textContent: settings.note ?? "" });
  append($("#dock"), note, $("#dock").firstChild);
  if (!over) return;
  fill($("#board > h1"), words.over, make("small", "", words.result));
  set(board(), "data-turn", "");
  for (const marked of $$("#sheet .turn")) toggle(marked, "turn", false);
  for (const action of $$("#dock > :not(p, #undo)")) set(action, "hidden", "");
}

const canMend = (item) => actionOf(item) === "entries" && board().dataset.role !== "spectator" && $("#sheet");

// It is outside the board, so that it stays when the pen has moved or the game is deleted.
function showRefusal(waiting) {
  const refused = waiting.find((item) => item.refusal);
  panel.hidden = !refused;
  if (!refused) return;
  const behind = waiting.slice(waiting.indexOf(refused) + 1);
  $("#refused-entry").textContent = words.unwritten.replace("{}", () => refused.label);
  // Nothing is wrong with a write that only lacked the pen, and its reason is out of date once the pen is back.
  const { role } = board().dataset;
  const penIsBack = refused.status === 403 && role === "scorekeeper";
  const pastTheEnd = mayBePastTheEnd(refused) && Boolean($("#play-on"));
  const mendable = canMend(refused) && !penIsBack && !pastTheEnd;
  $("#write-on").hidden = !pastTheEnd;
  $("#refused-reason").textContent = penIsBack ? words.penBack : refused.refusal;
  $("details", panel).hidden = !behind.length;
  $("#behind-count").textContent = words.behind.replace("{}", behind.length);
  $("#behind").replaceChildren(...behind.map(({ label }) => make("li", "", label)));
  $("#mend").hidden = !mendable;
  $("#resend").hidden = Boolean(mendable) || pastTheEnd || role === "spectator" || !$("#sheet");
}

function announce(last) {
  const now = last ? $("#last").textContent : "";
  if (now && now !== line) $("#news").textContent = `${now}, ${words.mark}. ${$("h1", board()).textContent}`;
  line = now;
}

function redraw() {
  const waiting = graceTimer ? [] : items(game);
  // A try that changes nothing must not replace what is under the thumb.
  const state = JSON.stringify(waiting.map(({ key, body, refusal }) => [key, body, refusal]));
  if (swapping || state === drawn) return;
  drawn = state;
  const focused = board().contains(document.activeElement);
  rubOut();
  showRefusal(waiting);
  if (!$("#sheet")) return;
  const standing = waiting.length ? steps() : [];
  const last = waiting.length > 0 && inPencil().findLast(isStep);
  if (last) drawDock(last, standing.length > 0 && (kind.draw(standing) || standing.at(-1).action === "end"));
  // Undo would take back the last write of the queue, which is not the one that the sheet names.
  if (!panel.hidden) set($("#undo"), "hidden", "");
  announce(last);
  emit("yams:pencil");
  if (turn !== board().dataset.turn) followTurn();
  turn = board().dataset.turn;
  if (focused && !document.activeElement.offsetParent) $("h1", board()).focus({ preventScroll: true });
}

// For when the board has changed and the queue has not.
function redrawAnyway() {
  drawn = null;
  redraw();
}

function endGrace() {
  clearTimeout(graceTimer);
  graceTimer = null;
  redraw();
}

// A lone write on a live link is usually answered at once, and would only flash in pencil.
listen("yams:queue", () => {
  const waiting = items(game);
  const lone = waiting.length === 1 && !waiting[0].refusal && linkIsUp();
  if (!lone) endGrace();
  else if (!waited) graceTimer = setTimeout(endGrace, GRACE);
  waited = waiting.length > 0;
  redraw();
});
dialog.addEventListener("close", endGrace);

listen("htmx:before:swap", ({ tasks: [task] }, event) => {
  if (task?.target !== board() || event.defaultPrevented) return;
  swapping = true;
  rubOut();
});

listen("yams:board", () => {
  swapping = false;
  redrawAnyway();
});
listen("yams:started", redrawAnyway);
on("htmx:after:settle", "#kit", redrawAnyway); // a page that opens with no network gets its kit last
listen("yams:link", (state) => state === "gone" && redrawAnyway());

const refusedItem = () => items(game).find((item) => item.refusal);
const change = (item) => item && openEntry(kind.query(item), item);

on("click", "#sheet [data-item]", ({ dataset }, event) => {
  event.preventDefault();
  event.stopPropagation();
  change(items(game).find((item) => item.key === dataset.item));
});
on("click", "#mend", () => change(refusedItem()));
on("click", "#write-on", () => $("#play-on").requestSubmit());
on("click", "#resend", () => retry(refusedItem().key));
// The next entry may be refused at once, and a double tap must not drop it unread.
const pauseDrop = cooldown("#drop");
on("click", "#drop", () => {
  pauseDrop();
  drop(refusedItem().key);
});
