// The cells of a sheet by categories, as they will be once the waiting writes are inked.
// A cell is named "row.seat". Its text is what was typed in it, or "" while it is empty.
import { $, $$ } from "../lib/dom.js";
import { steps } from "../game/pencil.js";

export const settings = $("#pencil-kind").dataset;
export const cells = () => $$("#sheet [data-cell]");
export const rowOf = (name) => name.split(".")[0];
export const seatOf = (name) => name.split(".")[1];
export const titleOf = (row) => $(`#sheet tbody tr:nth-child(${row}) th`)?.textContent.trim();
const playerAt = (seat) => $("#kit-names")?.content.children[seat];
export const nameOf = (seat) => playerAt(seat)?.textContent;
export const hasLeft = (seat) => Boolean(playerAt(seat)?.hasAttribute("data-left"));

// `line` has a `round`, a `seat`, or both.
export const isIn = (line, name) => [null, rowOf(name)].includes(line.get("round")) && [null, seatOf(name)].includes(line.get("seat"));

// The cells that a waiting step writes, each with its text.
function writtenBy({ action, fields, pencil }, texts) {
  if (action === "undo") return $$("#sheet [data-covers]").map(({ dataset }) => [dataset.cell, dataset.covers]);
  if (action === "erase") return [...texts].filter(([name, text]) => text && isIn(fields, name)).map(([name]) => [name, ""]);
  return Object.entries(pencil?.cells ?? {}).filter(([name]) => texts.has(name));
}

// `each` is told of every cell that a step writes.
export function pencilled(each = () => {}) {
  const texts = new Map(cells().map(({ dataset }) => [dataset.cell, dataset.typed]));
  for (const step of steps()) {
    for (const [name, text] of writtenBy(step, texts)) {
      each(name, text, step);
      texts.set(name, text);
    }
  }
  return texts;
}

// A form's boxes, each with its cell, its field, and the field that says what it held.
export function boxesOf(form) {
  const { round, seat } = form.elements;
  return $$(".cell", form).map((line, index) => ({
    name: `${round?.value ?? index + 1}.${seat?.value ?? $("[name=for]", line).value}`,
    field: $("[name=score]", line),
    was: $("[name=was]", line),
  }));
}

const isChanged = ({ field, was }) => field.value.trim() !== was.value;

// The boxes that the server will write: those that were changed, and the blanks unless it only corrects.
export function toWrite(form) {
  const boxes = boxesOf(form);
  const changed = boxes.filter(isChanged);
  const leavesBlanks = form.elements.leave_blanks || (changed.length && changed.every(({ was }) => was.value));
  return leavesBlanks ? changed : boxes.filter((box) => isChanged(box) || !box.was.value);
}
