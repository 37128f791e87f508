// Pencil on a sheet by categories: what waits is written in its cells, and added under the totals.
import { $, $$ } from "../lib/dom.js";
import { board } from "../live/board.js";
import { fillText } from "../game/kit.js";
import { addTo, fill, hideResult, make, mark, set, toggle, totalOf } from "../game/overlay.js";
import { drawWith } from "../game/pencil.js";
import { playingAfter, undoLeavesItOver } from "../game/undo.js";
import { sumOf, written } from "../rounds/sums.js";
import { cells, hasLeft, nameOf, pencilled, rowOf, seatOf, settings, titleOf, toWrite } from "./sheet.js";

const textOf = ({ field }) => field.value.trim() || "0";
const pointsIn = (text) => sumOf(text ?? "") || 0;

const describe = (form) => ({ cells: Object.fromEntries(toWrite(form).map((box) => [box.name, textOf(box)])) });

function inWords(form) {
  const said = toWrite(form).map((box) => `${box.field.labels[0].textContent.trim()} ${written(pointsIn(textOf(box)))}`);
  return [$("h2", form.closest("dialog")).textContent, ...said].join(" · ");
}

function drawCell(cell, text, step) {
  const link = $("a", cell);
  fill(link ?? cell, ...$$(".unseen", cell), text ? written(pointsIn(text)) : make("span", "vacant"));
  toggle(link, "vacant", false);
  mark(cell, step);
}

function drawTotals(texts) {
  const gains = {};
  for (const { dataset } of cells()) {
    const seat = seatOf(dataset.cell);
    gains[seat] = (gains[seat] ?? 0) + pointsIn(texts.get(dataset.cell)) - pointsIn(dataset.typed);
  }
  for (const [seat, gain] of Object.entries(gains)) addTo(totalOf(seat), gain);
}

// The button goes on to the next line that has an empty cell, by player if the last entry was.
function offerNext(empty, steps) {
  const button = $("#write");
  if (!button) return;
  const last = steps.findLast(({ action }) => action === "entries")?.fields ?? new URLSearchParams(button.search);
  const order = $$("#sheet thead bdi[id]").map(({ id }) => id.slice(1));
  const seat = last.has("seat") && order.find((one) => empty.some((name) => seatOf(name) === one));
  const row = rowOf(empty[0]);
  const next = make("a", button.className, seat ? fillText(settings.scoreFor, { name: nameOf(seat) }) : fillText(settings.count, { name: titleOf(row) }));
  next.id = button.id;
  for (const name of ["href", "hx-get"]) next.setAttribute(name, `${button.pathname}?${seat ? `seat=${seat}` : `round=${row}`}`);
  fill(button.parentElement, next);
  htmx.process(next);
}

function draw(steps) {
  const latest = new Map();
  const texts = pencilled((name, text, step) => latest.set(name, [text, step]));
  for (const cell of cells()) {
    toggle(cell, "new", false);
    if (latest.has(cell.dataset.cell)) drawCell(cell, ...latest.get(cell.dataset.cell));
  }
  if (board().dataset.totals) drawTotals(texts);
  if (undoLeavesItOver(steps)) {
    if (board().dataset.over === "true") hideResult();
    return true;
  }
  const plays = (seat) => playingAfter(steps)?.includes(seat) ?? !hasLeft(seat);
  const empty = [...texts.keys()].filter((name) => !texts.get(name) && plays(seatOf(name)));
  if (board().dataset.over === "true") {
    // The result stands, unless a step takes it back.
    if (!empty.length || !steps.some(({ action }) => ["undo", "erase", "reopen"].includes(action))) return false;
    hideResult();
  }
  if (!empty.length) return true;
  fill($("#board > h1"), settings.heading);
  set($("#waiting"), "hidden", "");
  offerNext(empty, steps);
  return false;
}

drawWith({ draw, describe, inWords, query: () => "" });
