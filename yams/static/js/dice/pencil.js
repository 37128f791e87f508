// Pencil on a sheet of dice. The points, the turns and the order of a column all come from the server.
import { $, $$ } from "../lib/dom.js";
import { board } from "../live/board.js";
import { addTo, fill, hideResult, make, mark, set, toggle, totalOf } from "../game/overlay.js";
import { drawWith } from "../game/pencil.js";
import { playingAfter, undoLeavesItOver } from "../game/undo.js";
import "./dialog.js";
import "./typing.js";

const list = (text = "") => text.split(" ").filter(Boolean);

function placeOf(fields) {
  const [column, box] = fields.get("place")?.split(".") ?? [fields.get("column") || "0", fields.get("box")];
  return { seat: fields.get("seat"), box, column };
}

// Every box of the sheet, with its inked points or null.
function readSquares() {
  const boxes = list($("#sheet").dataset.boxes);
  const seats = $$("#sheet bdi[id]").map(({ id }) => id.slice(1));
  return $$("#sheet table").flatMap((table) =>
    $$("tbody tr:not(.bonus, .upper)", table).flatMap((row, line) =>
      $$("td", row).map((cell, place) => ({
        cell,
        line,
        box: boxes[line],
        seat: table.id ? table.id.slice(1) : seats[place],
        column: String(table.id ? place : 0),
        inked: cell.textContent.trim() ? Number(cell.textContent) : null,
      })),
    ),
  );
}

// Each square of a step, and what it then holds: points, "?" if they are not known, or null.
function outcomes({ action, fields, pencil }) {
  if (action === "erase") return [[placeOf(fields), null]];
  if (action === "entries") {
    const [column, box] = fields.get("moved_from")?.split(".") ?? [];
    return [
      [{ seat: fields.get("seat"), column, box }, null],
      [placeOf(fields), pencil?.points ?? fields.get("points") ?? "?"],
    ];
  }
  const restored = (action === "undo" && $("#undo")?.dataset.restores) || "";
  return restored.split(",").map(list).map(([seat, column, box, points = null]) => [{ seat, column, box }, points]);
}

// The board has no button in a box that an ordered column does not offer yet.
function buttonOf(square) {
  const { cell, seat, box, column } = square;
  if (board().dataset.role === "spectator") return null;
  if ($("button", cell)) return $("button", cell);
  const several = cell.closest("table").id;
  const button = make("button", "");
  Object.assign(button.dataset, { seat, box }, several && { column });
  // As on the server's board, it is named by its player, its line, its column and its own points.
  button.id = `box-${seat}-${column}-${box}`;
  const names = [`p${seat}`, cell.parentElement.cells[0].id, several && `c${seat}-${column}`, button.id];
  button.setAttribute("aria-labelledby", names.filter(Boolean).join(" "));
  fill(cell, button); // a seat's holder has filled boxes as plain text
  return button;
}

function drawSquare(square) {
  const { cell, step, points, inked, seat, column } = square;
  const button = buttonOf(square);
  fill(button ?? cell, points ?? "");
  toggle(cell, "zero", points === "0");
  if (points === null) toggle(cell, "rubbed", true);
  else mark(cell, step, button);
  const gain = (Number(points) || 0) - inked;
  const upper = $("tr.upper", cell.closest("table"));
  const upperTotal = cell.parentElement.rowIndex < upper.rowIndex ? $("b", upper.cells[cell.cellIndex]) : null;
  return [totalOf(seat), $(`#c${seat}-${column} ~ b`), upperTotal].map((total) => [total, gain]);
}

const isOpen = (square) => (square.step ? square.points : square.inked) === null;

// A free column offers every open box, and an ordered one the first of its lines that is still open, and any that was erased.
function offerNext(squares, seats) {
  const orders = ($("#sheet").dataset.orders ?? "").split(",").map(list);
  for (const square of squares.filter((one) => seats.includes(one.seat) && isOpen(one))) {
    const own = squares.filter(({ seat, column }) => seat === square.seat && column === square.column);
    const next = orders[square.column]?.find((line) => isOpen(own[line]));
    const erased = square.step?.action === "erase" || list($("#sheet").dataset.erased).includes(`${square.seat}.${square.column}.${square.box}`);
    if (!next || erased || own[next] === square) buttonOf(square);
    else fill(square.cell);
  }
}

// The heading has {} for the name.
function showTurn(seat, heading) {
  const head = (of) => $(`#p${of}`)?.closest("th, [data-tab]");
  toggle(head(board().dataset.turn), "turn", false);
  toggle(head(seat), "turn", true);
  set(board(), "data-turn", seat);
  fill($("#board > h1"), ...heading.split(/(\{\})/).map((part) => (part === "{}" ? make("bdi", "", $(`#p${seat}`).textContent) : part)));
}

// The turns of the whole game are the server's cycle, once for each round. Each filled box uses one up.
function nextTurn(squares, cycle) {
  const filled = (seat) => squares.filter((square) => square.seat === seat && !isOpen(square)).length;
  const counts = cycle.map(filled);
  for (let round = 0; round < Number($("#sheet").dataset.rounds); round++) {
    const seat = cycle.find((_, place) => counts[place] <= round);
    if (seat) return { seat, round: round + 1 };
  }
  return null;
}

function draw(steps) {
  const { turns, rounds } = $("#sheet").dataset;
  const { heading, round } = $("#pencil-kind").dataset;
  const squares = readSquares();
  set(board(), "data-inked-turn", board().dataset.turn);
  const over = board().dataset.over === "true";
  const endedEarly = over && nextTurn(squares, list(turns));
  for (const step of steps) {
    for (const [place, points] of outcomes(step)) {
      const square = squares.find(({ seat, column, box }) => seat === place.seat && column === place.column && box === place.box);
      if (square) Object.assign(square, { step, points });
    }
  }
  for (const cell of $$("#sheet td.new")) toggle(cell, "new", false);
  const gains = new Map();
  for (const [total, gain] of squares.filter(({ step }) => step).flatMap(drawSquare)) gains.set(total, (gains.get(total) ?? 0) + gain);
  gains.forEach((gain, total) => addTo(total, gain));
  const playsOn = steps.some(({ action }) => action === "reopen");
  const seats = playingAfter(steps);
  if (undoLeavesItOver(steps)) {
    if (over) hideResult(); // its winner may be what is undone
    return true;
  }
  if (endedEarly && !playsOn && (!seats || $("#undo").dataset.thenOver === "true")) return true;
  // A player whose removal is being undone has no column to draw in yet.
  const cycle = (seats ?? list(turns)).filter((seat) => $(`#p${seat}`));
  const next = nextTurn(squares, cycle);
  for (const count of $$("#sheet .round")) fill(count, round.replace("{n}", next?.round ?? rounds).replace("{count}", rounds));
  if (!next) return true;
  if (over) hideResult();
  offerNext(squares, cycle);
  for (const { cell, seat } of squares) toggle(cell, "turn", seat === next.seat);
  showTurn(next.seat, heading);
  return false;
}

drawWith({
  draw,
  describe: (form) => ({ points: form.points?.value.trim() || $("#preview .sum b", form)?.textContent }),
  query(item) {
    const { seat, box, column } = placeOf(new URLSearchParams(item.body));
    return String(new URLSearchParams({ seat, box, column }));
  },
});
