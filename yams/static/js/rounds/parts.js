// A round in which everyone types their own part: its dialog, and the pencil.
import { $, $$, listen } from "../lib/dom.js";
import { dialog } from "../game/dialog.js";
import { fillFields } from "../game/kit.js";
import { fill, mark, set } from "../game/overlay.js";
import { steps } from "../game/pencil.js";
import { items } from "../queue/queue.js";
import { byTurn, list, sheetWith } from "./rounds.js";
import { shown } from "./sums.js";

const { game } = document.body.dataset;
const cellOf = (seat) => $(`#parts [data-part="${seat}"]`);

// A round or an undo in pencil makes the board's row that of another round.
const nextNumber = () => (steps().length ? String(sheetWith(steps()).next.number) : $("#parts")?.dataset.number);
const rowIsCurrent = () => $("#parts")?.dataset.number === nextNumber();

const waiting = () =>
  items(game)
    .map((item) => ({ ...item, fields: new URLSearchParams(item.body) }))
    .filter(({ url, fields }) => url.endsWith("/parts") && fields.get("number") === nextNumber());

// Each seat's {score, finished}: what the board holds, with what waits on this phone on top.
function parts() {
  const found = new Map();
  const finishers = list($("#parts")?.dataset.finisher);
  for (const { dataset } of rowIsCurrent() ? $$("#parts [data-typed]") : []) {
    if (dataset.typed) found.set(dataset.part, { score: dataset.typed, finished: finishers.includes(dataset.part) });
  }
  for (const { fields } of waiting()) found.set(fields.get("seat"), { score: fields.get("score"), finished: fields.has("finisher") });
  return found;
}

listen("yams:entry", (entry) => {
  if (!entry.query.has("part")) return;
  const seat = entry.query.get("seat");
  const name = $("#kit-names")?.content.children[seat]?.textContent;
  if (name) Object.assign(entry.words, { seat, name, n: nextNumber() });
  else entry.ask = true;
});

listen("yams:kit", ({ form, query, item }) => {
  if (byTurn() || item || query.has("round") || query.has("slot")) return;
  const own = query.has("part");
  const known = [...parts()].filter(([seat]) => !own || seat === query.get("seat"));
  for (const [seat, { score }] of known) $(`#score-${seat}`, form)?.setAttribute("value", score);
  const finishers = known.filter(([, { finished }]) => finished);
  if (finishers.length === 1) fillFields(form, new URLSearchParams({ finisher: finishers[0][0] }));
});

// A part that arrives while the whole round is being typed changes no field. The server takes it for a blank.
listen("yams:board", ({ now, was }) => {
  const form = $(".entry:not(#part, [data-amends], :has([name=round]))", dialog);
  if (!form || !$("#parts") || now.key === was.key) return;
  for (const hand of $$(".hand", form)) $("input", hand).placeholder = parts().get(hand.dataset.seat)?.score ?? "";
  htmx.trigger($("#preview"), "retry", {}, false);
});

function draw() {
  if (!$("#parts")) return;
  if (!rowIsCurrent()) return ["#parts", "#waiting"].forEach((part) => set($(part), "hidden", ""));
  for (const step of new Map(waiting().map((one) => [one.fields.get("seat"), one])).values()) {
    const cell = cellOf(step.fields.get("seat"));
    if (!cell) continue;
    fill($(".value", cell), shown(step.fields.get("score") || "0"));
    mark(cell, step, $(".value", cell));
  }
}

listen("yams:pencil", draw);
