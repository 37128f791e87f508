// A sheet that is filled by turn, as the table sees it: the inked boxes, with the waiting steps on top.
import { $, $$ } from "../lib/dom.js";
import { nameOf } from "../game/overlay.js";
import { columns, list, playing, undoing } from "./rounds.js";

export const kitWord = (id) => $("#kit-words")?.content.getElementById(id)?.textContent ?? "";
export const fullName = (seat) => kitWord(`name-${seat}`) || nameOf(seat);

export const rowOf = (round) => $$("#sheet tr.turns").find((tr) => Number(tr.cells[0].textContent) === round);
export const cellOf = (round, seat) => rowOf(round)?.cells[columns().indexOf(seat) + 1];

// The score of an inked box, as it was typed. It is undefined for an empty one.
export function inkedIn(round, seat) {
  const cell = cellOf(round, seat);
  return cell?.dataset.typed ?? (cell && $("a", cell)?.firstChild.data);
}

// What a step does: `typed` goes in a box, or is undefined if the box is emptied.
function changeOf({ action, fields }, due) {
  if (action === "undo") {
    const undone = undoing();
    const [round, seat] = (undone.slot ?? "").split(".");
    return { round: Number(round), seat, typed: undone.fields?.get("score") };
  }
  const seat = fields.get("seat");
  return { round: Number(fields.get("round")) || due[seat], seat, typed: action === "entries" ? fields.get("score") : undefined };
}

// `boxes` are those that the steps change, `due` is each seat's next round, and `turn` who plays next.
export function turnsWith(steps) {
  const due = list($("#sheet").dataset.due).map(Number);
  const stopped = new Set(list($("#sheet").dataset.stopped));
  const boxes = new Map();
  for (const step of steps) {
    const change = changeOf(step, due);
    const { round, seat, typed } = change;
    if (!seat) continue;
    if (!boxes.get(`${round}.${seat}`)?.step.refusal) boxes.set(`${round}.${seat}`, { ...change, step });
    if (typed !== undefined) due[seat] = Math.max(due[seat], round + 1);
    else if (round === due[seat] - 1) {
      due[seat] = round;
      stopped.delete(seat); // the turn that stopped them is gone
    }
  }
  const active = playing().filter((seat) => !stopped.has(seat));
  const round = Math.min(...(active.length ? active : playing()).map((seat) => due[seat]));
  return { boxes, due, active, round, turn: active.find((seat) => due[seat] === round) };
}
