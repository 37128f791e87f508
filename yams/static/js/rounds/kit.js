// The server draws each round's form. When it cannot, the kit's one form stands in, and is filled in here.
import { $, $$, listen, on } from "../lib/dom.js";
import { board } from "../live/board.js";
import { dialog } from "../game/dialog.js";
import { behind, fillText, offline } from "../game/kit.js";
import { steps } from "../game/pencil.js";
import { mySeats } from "../game/seats.js";
import { drop, items } from "../queue/queue.js";
import { declaredForm } from "./form.js";

const { game } = document.body.dataset;
export const settings = $("#pencil-kind").dataset;
const read = (query) => new URLSearchParams(query ?? "");
const toCome = () => read($("#sheet").dataset.next);
const following = () => $("#kit-write")?.content.textContent;

// What a form holds, by the key of each box, as the board gives the fields of its entries.
export function byBox(form) {
  const fields = new URLSearchParams();
  for (const { id, name, value, type } of $$(":is(.hand input, .pick :checked, select):enabled", form)) fields.append(type === "text" ? id : name, value);
  for (const seat of new Set($$(":is([data-if-playing], [data-if-seated]):not([hidden])", form).map(({ dataset }) => dataset.ifPlaying ?? dataset.ifSeated))) fields.append("table", seat);
  if (form.elements.seat) fields.set("seat", form.elements.seat.value);
  return fields;
}

// The board's entry that a correction points at.
function inked(query) {
  const link = $$("#recent a[href]").find(({ search }) => ["round", "seat"].every((name) => read(search).get(name) === query.get(name)));
  return link?.closest("[data-fields]");
}

// Only what waits on this phone is certain. A turn is proposed only where no rule can move it.
function nextEntry() {
  const last = steps().at(-1);
  const fields = toCome();
  if (!last) return fields;
  if (last.pencil?.opens && !last.fields.has("round")) return read(last.pencil.fields);
  const order = $("#sheet").dataset.turns.split(" ");
  if (fields.has("table")) return read(fields.getAll("table").map((seat) => ["table", seat]));
  const inTurn = "addsUp" in $("#sheet").dataset && last.action === "entries" && !last.fields.has("round");
  return read(inTurn ? { seat: order[(order.indexOf(last.fields.get("seat")) + 1) % order.length] } : "");
}

function partOf(seat) {
  const own = items(game).findLast(({ url, body }) => url.endsWith("/parts") && read(body).get("seat") === seat && read(body).get("number") === $("#parts")?.dataset.number);
  const fields = read(own?.pencil?.step === $("#parts")?.dataset.step ? own?.pencil?.fields : $("#parts")?.dataset.fields);
  fields.set("table", seat);
  return fields;
}

listen("yams:entry", (entry) => {
  const { query, item, words, shown } = entry;
  Object.assign(entry, { ask: true, patient: Boolean(item?.refusal) });
  if (query.has("part")) {
    const seat = query.get("seat");
    Object.assign(words, { seat, n: $("#parts")?.dataset.number, title: $("#kit-names").content.children[seat]?.textContent });
    return (entry.fields = partOf(seat));
  }
  query.set("any_round", 1);
  const place = item ? read(item.body) : query;
  const written = place.has("round") && inked(place);
  const fields = item ? read(item.pencil?.fields) : written ? read(written.dataset.fields) : nextEntry();
  if (place.has("seat")) fields.set("seat", place.get("seat"));
  const n = place.get("round");
  const slot = place.get("slot") ?? fields.get("slot") ?? "";
  Object.assign(words, { n, slot, seat: fields.get("seat"), title: n ? fillText(settings.round, { n }) : following() });
  words.confirm = written || item ? settings.changeLabel : settings.writeLabel;
  Object.assign(shown, { placed: n, correcting: written && !item, pencilled: item });
  entry.fields = fields;
});

// It sets attributes, since the dialog reaches htmx as text.
listen("yams:kit", ({ form, fields, query }) => {
  const table = fields.getAll("table");
  for (const part of table.length ? $$("[data-if-playing], [data-if-seated]", form) : []) {
    if (!table.includes(part.dataset.ifPlaying ?? part.dataset.ifSeated)) part.remove();
    else for (const each of [part, ...$$("input", part)]) each.removeAttribute(each === part ? "hidden" : "disabled");
  }
  if (form.id === "part") $$(`.part:not([data-step="${$("#parts")?.dataset.step}"])`, form).forEach((part) => part.remove());
  for (const fold of $$("details:not(:has(input, select))", form)) fold.remove();
  for (const field of $$(".hand input", form)) field.setAttribute("value", fields.get(field.id) ?? "");
  for (const pick of $$(".pick input", form)) if (fields.has(pick.name) || pick.type === "checkbox") pick.toggleAttribute("checked", fields.getAll(pick.name).includes(pick.value));
  $$("select", form).forEach((list) => {
    const value = fields.getAll(list.name)[$$(`select[name="${list.name}"]`, form).indexOf(list)];
    for (const option of list.options) option.toggleAttribute("selected", option.value === value);
  });
  const said = $$(".hand [value]:not([value=''], [value='0']), [type=checkbox][checked], [selected]:not([value=''])", form);
  said.push(...$$("[type=radio][checked]:not([value=''])", form).filter(({ name }) => fields.has(name)));
  for (const filled of said) filled.closest("details:not(#sitters)")?.toggleAttribute("open", true);
  if ($("[data-step='1'] :is([data-missing][value]:not([value='']), [data-missing] [checked])", form)) $("details:has([data-step='2'])", form)?.toggleAttribute("open", true);
  // A correction stays with its player, and a seat's holder writes only their own turns.
  const fixed = query.has("round") ? [fields.get("seat")] : board().dataset.role === "player" && mySeats();
  for (const pick of fixed ? $$("#whose input", form) : []) if (!fixed.includes(pick.value)) pick.closest("label").remove();
  if (query.has("at")) form.dataset.at = query.get("at");
  if (form.id !== "part") $("#preview", form).replaceChildren();
});

// What the server worked out for earlier values would now be wrong.
let failed = false; // the open form's last calculation got no answer

function withdrawCalculation() {
  if (!(behind() || offline() || failed) || !declaredForm() || $("#part", dialog)) return;
  $("#preview").replaceChildren(Object.assign(document.createElement("p"), { className: "hint", textContent: settings.note }));
}

listen("yams:dialog", () => {
  failed = false;
  withdrawCalculation();
});
listen("yams:failed", ({ ctx }) => {
  if (ctx.sourceElement.id !== "preview") return;
  failed = true;
  withdrawCalculation();
});
on("htmx:after:settle", "#preview", () => (failed = false));
on("input", ".entry [name]", withdrawCalculation);

on("click", "#rub-out", () => {
  drop(declaredForm().dataset.amends);
  dialog.close();
});

// A tap on a score follows its row's link, with that player's field selected.
on("click", ".rounds tr:not(.turns, .pencil, .gap) > td", (cell) => {
  const link = $("th > a", cell.parentElement);
  if (!link || document.body.matches(".table")) return;
  const seat = $("bdi[id]", $("#sheet thead tr").cells[cell.cellIndex]).id.slice(1);
  htmx.ajax("GET", `${link.pathname}${link.search || "?"}&at=${seat}`, { source: link, target: dialog });
});
