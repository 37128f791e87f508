// Pencil on a sheet of rounds. It shows what was typed, and leaves the scoring to the server.
import { $, $$ } from "../lib/dom.js";
import { board } from "../live/board.js";
import { fillText } from "../game/kit.js";
import { addTo, append, fill, make, mark, nameOf, set, showTurn, toggle, totalOf } from "../game/overlay.js";
import { playsOn } from "../game/pencil.js";
import { columns, leftOut, passed, phrases, settings, sheetWith, undoing } from "./rounds.js";
import { shown, sumOf } from "./sums.js";
import "./rounds-dialog.js";

const isolated = (seat) => `\u2068${nameOf(seat)}\u2069`;

// Each seat's score as typed, or its sum. A form that names no seats follows seat order.
function typedScores(fields) {
  const seats = fields.getAll("for");
  return new Map(fields.getAll("score").map((score, place) => [seats[place] ?? String(place), shown(score)]));
}

// The phrases that go in one place of the row: "head", "seat", or else across it.
function wordsIn(place, fields, seat) {
  const found = phrases(fields).filter(({ phrase, value }) => phrase.dataset.in === place && value === (seat ?? value));
  const named = (value) => (columns().includes(value) ? isolated(value) : value);
  return found.map(({ phrase, value }) => make(phrase.tagName, "", fillText(phrase.textContent, { value, name: named(value) })));
}

function cells(fields) {
  const scores = typedScores(fields);
  if (!scores.size) {
    const words = wordsIn(undefined, fields).map((part) => part.textContent);
    return [Object.assign(make("td", "in-words", words.join(" · ") || "–"), { colSpan: columns().length })];
  }
  return columns().map((seat) => {
    const cell = make("td", "", scores.get(seat));
    cell.append(...wordsIn("seat", fields, seat).flatMap((tag) => [" ", tag]));
    return cell;
  });
}

function drawRow({ tr, step, fields, number: count, erased, slot }, before) {
  if (erased) {
    toggle(tr, "erased", true);
    fill($("th", tr), make("s", "", $("a", tr).firstChild.textContent));
    return mark(tr, step, $("th", tr));
  }
  const control = make("button", "link", count);
  control.append(...wordsIn("head", fields).flatMap((part) => [" ", part]));
  control.disabled = board().dataset.role !== "scorekeeper";
  if (step.action === "undo") control.dataset.slot = slot;
  const head = Object.assign(make("th", ""), { scope: "row" });
  head.append(control);
  const row = tr ?? append(before?.parentElement ?? $("#recent"), make("tr", ""), before);
  fill(row, head, ...cells(fields));
  mark(row, step, control);
}

// What the pencil adds to this seat's total, and whether a part of that is not known yet.
function gainOf(rows, seat) {
  let [gain, unknown] = [0, false];
  for (const { tr, fields, erased } of rows) {
    const scores = typedScores(fields);
    if (!erased && !scores.size && !passed(fields)) unknown = true;
    if (!erased) gain += sumOf(scores.get(seat) ?? "");
    if (tr) gain -= sumOf(tr.cells[columns().indexOf(seat) + 1].firstChild?.data ?? "");
  }
  return { gain, unknown };
}

// `unseen` is true if a step changes a round that is not on the board.
function drawTotals(rows, unseen) {
  for (const seat of columns()) {
    const { gain, unknown } = gainOf(rows, seat);
    drawGain(seat, gain, unknown || unseen);
  }
}

export function drawGain(seat, gain, unknown) {
  const total = sumOf(totalOf(seat).textContent) + gain;
  if (unknown) append(totalOf(seat), make("span", "pencil", " + ?"));
  else addTo(totalOf(seat), gain);
  const bar = $(`#sheet tfoot td:nth-of-type(${columns().indexOf(seat) + 1}) progress`);
  if (!bar || !gain) return;
  // Only the server knows what becomes of a total that passes an exact target.
  const reached = total > bar.max && "exact" in $("#sheet").dataset ? "?" : settings.reached;
  set(bar, "value", Math.max(total, 0));
  fill(bar.parentElement, make("i", "", total < bar.max ? fillText(settings.toGo, { n: bar.max - total }) : reached), bar);
}

// Returns true if that many rounds end the game.
export function countRounds(done, steps) {
  const { rounds } = $("#sheet").dataset;
  const { overtime } = ((playsOn(steps) && $("#play-on")) || $("#sheet")).dataset;
  fill($("#sheet .round"), rounds ? fillText(settings.round, { n: done, count: rounds }) : done);
  return overtime === undefined && done >= Number(rounds);
}

// It waits, since the rest of the pencil may still take room from the sheet.
export function showEnd(steps) {
  if (!steps.some(({ refusal }) => refusal)) queueMicrotask(() => ($("#sheet").scrollTop = $("#sheet").scrollHeight));
}

function drawTurn({ number: n, turn, out }) {
  if (settings.roundHeading) fill($("#board > h1"), fillText(settings.roundHeading, { n }));
  else showTurn(turn, settings.heading);
  if (out.length) append($("#board > h1"), make("small", "", ` ${out[1] ? settings.sittingMany : settings.sitting}${out.map(isolated).join(", ")}`));
  fill($("#dock .button"), fillText(settings.action, { n }));
}

// Play on reopens the game, and so does undoing its last round or its end.
export function reopen(steps) {
  const undone = steps[0].action === "undo" && !undoing().fields;
  if (board().dataset.over !== "true" || !(undone || playsOn(steps)) || !$("#kit-actions")) return;
  set(board(), "data-over", "false");
  set($("#result"), "hidden", "");
  append(board(), Object.assign(make("h1", ""), { tabIndex: -1 }), $("#result"));
  htmx.process(append($("#dock"), $("#kit-actions").content.firstElementChild.cloneNode(true)));
}

export function drawRounds(steps) {
  reopen(steps);
  const { rows, next } = sheetWith(steps);
  const earlier = (step) => step.fields.get("round") || (step.action === "undo" && undoing().slot);
  const unseen = leftOut() && steps.some((step) => earlier(step) && !rows.some((row) => row.step === step));
  drawTotals(rows.filter(({ step }) => step), unseen);
  rows.forEach((row, place) => {
    toggle(row.tr, "new", false);
    if (row.step) drawRow(row, rows.slice(place).find(({ tr }) => tr)?.tr);
    else if (row.number !== row.position) fill($("a", row.tr), `${row.number} `, ...$$("a small", row.tr));
  });
  if (next.turn && $("#board > h1")) drawTurn(next);
  if (!rows.at(-1)?.tr) showEnd(steps);
  return countRounds(next.number - 1, steps);
}
