// Pencil on a points sheet. Its rules may change under the page, so the board says how it is filled.
import { $, $$ } from "../lib/dom.js";
import { board } from "../live/board.js";
import { fillText } from "../game/kit.js";
import { append, fill, make, mark, showTurn, toggle } from "../game/overlay.js";
import { drawWith } from "../game/pencil.js";
import { countRounds, drawGain, drawRounds, reopen, showEnd } from "./pencil-rounds.js";
import { byTurn, columns, settings } from "./rounds.js";
import { shown, sumOf } from "./sums.js";
import { cellOf, fullName, inkedIn, kitWord, rowOf, turnsWith } from "./turns.js";
import "./turns-dialog.js";

const scoreFor = (seat) => fillText(kitWord("score-for"), { name: `\u2068${fullName(seat)}\u2069` });

// Rounds before the board's last row are not added: a long game leaves its first ones out.
function addRowsUpTo(round) {
  const last = Number($$("#sheet tr.turns").at(-1)?.cells[0].textContent ?? 0);
  for (let number = last + 1; number <= round; number++) {
    const row = append($$("#sheet tbody").at(-1), make("tr", "turns"));
    row.append(Object.assign(make("th", "", number), { scope: "row" }), ...columns().map(() => make("td", "")));
  }
}

function drawButton(round, seat, ...content) {
  const button = make("button", "link");
  button.append(...content);
  button.disabled = board().dataset.role === "spectator";
  button.dataset.place = `${round}.${seat}`;
  fill(cellOf(round, seat), button);
  return button;
}

function drawBox({ round, seat, typed, step }) {
  const [cell, inked] = [cellOf(round, seat), inkedIn(round, seat)];
  if (!cell) return;
  const button = drawButton(round, seat, typed === undefined ? make("s", "", inked && shown(inked)) : shown(typed));
  mark(cell, step, button);
  button.setAttribute("aria-label", `${scoreFor(seat)}, ${button.textContent}`);
  if (button.dataset.item) delete button.dataset.place;
}

function drawTotals(boxes) {
  for (const seat of columns()) {
    const own = boxes.filter((box) => box.seat === seat);
    const gain = own.reduce((sum, { round, typed }) => sum + sumOf(typed ?? "") - sumOf(inkedIn(round, seat) ?? ""), 0);
    drawGain(seat, gain, own.some(({ round }) => !rowOf(round)));
  }
}

function drawTurns(steps) {
  reopen(steps);
  const { boxes, due, active, round, turn } = turnsWith(steps);
  const changed = [...boxes.values()];
  const over = countRounds(round - 1, steps);
  addRowsUpTo(Math.max(over ? 0 : round, ...changed.map((box) => box.round)));
  drawTotals(changed);
  for (const cell of $$("#sheet td.new")) toggle(cell, "new", false);
  changed.forEach(drawBox);
  for (const seat of over ? [] : active) {
    if (cellOf(due[seat], seat)?.matches(":empty")) drawButton(due[seat], seat, make("span", "unseen", scoreFor(seat)));
  }
  if (turn && $("#board > h1")) {
    showTurn(turn, settings.heading);
    fill($("#dock .button"), scoreFor(turn));
  }
  if (changed.at(-1)?.round >= round - 1) showEnd(steps);
  return over;
}

drawWith({ draw: (steps) => (byTurn() ? drawTurns : drawRounds)(steps), describe: () => ({}), query: () => "" });
