// A sheet of rounds as the table sees it: the inked rows, with the waiting steps on top.
// Turns and sitters are looked up in what the server rendered.
import { $, $$ } from "../lib/dom.js";

export const settings = $("#pencil-kind").dataset;
export const list = (text = "") => text.split(" ").filter(Boolean);
export const playing = () => list($("#sheet").dataset.turns);
export const columns = () => $$("#sheet thead bdi[id]").map(({ id }) => id.slice(1));
export const byTurn = () => "due" in $("#sheet").dataset;

// What Undo would do: the `slot` that it changes, and the `fields` that it puts back there, unless it empties it.
export function undoing() {
  const fields = new URLSearchParams($("#undo")?.dataset.restores);
  return { slot: fields.get("slot"), fields: [...fields].length > 1 ? fields : null };
}

// The game's words for what these fields say, each with its value. Some leave nothing else to say.
export function phrases(fields) {
  const found = $$("[data-when]", $("#pencil-kind").content).flatMap((phrase) => {
    const [name, wanted] = phrase.dataset.when.split("=");
    const values = fields.getAll(name).filter((value) => value && value === (wanted ?? value));
    return values.map((value) => ({ phrase, value }));
  });
  const alone = found.filter(({ phrase }) => "alone" in phrase.dataset);
  return alone.length ? alone : found;
}

export const passed = (fields) => phrases(fields).some(({ phrase }) => "alone" in phrase.dataset);

// How many of a long game's first rounds are not on the board.
export const leftOut = () => Number($("#sheet .gap")?.dataset.gap ?? 0);

// A row is {fields, tr, inked, step, erased}, where `tr` and `inked` are those of the server's board.
function inkedRows() {
  return $$("#sheet tbody :is(tr[data-fields], tr:has(> th > a))").map((tr, place) => {
    const inked = new URLSearchParams(tr.dataset.fields);
    return { tr, inked, fields: inked, slot: inked.get("slot"), position: leftOut() + place + 1 };
  });
}

function undo(rows, step) {
  const { slot, fields } = undoing();
  if (!slot) return;
  const row = rows.find((one) => one.slot === slot);
  if (row) return Object.assign(row, fields ? { step, fields } : { step, erased: true });
  // A round that is not on the board cannot be drawn.
  if (leftOut() && Number(slot) < Number(rows[0].slot)) return;
  // Slots are numbered in the order of their rounds.
  rows.splice(rows.filter((one) => Number(one.slot) < Number(slot)).length, 0, { step, fields, inked: fields, slot });
}

function apply(rows, step) {
  const { action, fields } = step;
  if (action === "undo") return undo(rows, step);
  if (action === "end" || action === "reopen") return;
  if (!fields.get("round")) return rows.push({ step, fields });
  const row = rows.find(({ slot, position }) => (slot && fields.get("slot") ? slot === fields.get("slot") : position === Number(fields.get("round"))));
  if (row && !row.step?.refusal) Object.assign(row, action === "erase" ? { step, erased: true } : { step, fields });
}

// Gives each row its `number`, and the `out` that was proposed for it. `next` has those of the round to come.
export function sheetWith(steps) {
  const rows = inkedRows();
  for (const step of steps) apply(rows, step);
  const seats = playing();
  const { rotas: rendered = "", out } = $("#sheet").dataset;
  const rotas = rendered.split(";").map((rota) => rota.split(",").map(list));
  const sitters = (rota, turn) => rota[seats.indexOf(turn)] ?? [];
  const same = (some, others) => String([...some].sort()) === String([...others].sort());
  let rota = rotas.find((one) => one[0].length === list(out).length);
  let [count, turn] = [leftOut(), seats[0]];
  for (const row of rows.filter(({ erased }) => !erased)) {
    Object.assign(row, { number: ++count, out: sitters(rota, turn) });
    if (!row.inked && !passed(row.fields)) rota = rotas.find((one) => same(sitters(one, turn), row.fields.getAll("out"))) ?? rotas[0];
    const leader = row.fields.get(settings.leads);
    turn = seats.includes(leader) ? leader : (row.inked?.get("next") ?? seats[(seats.indexOf(turn) + 1) % seats.length]);
  }
  return { rows, next: { number: count + 1, turn, out: sitters(rota, turn) } };
}
