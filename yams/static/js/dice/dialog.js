// The dialogs of a sheet of dice: whose box a dialog of the kit is, the sum of a result, and tapped dice.
import { $, $$, emit, listen, on } from "../lib/dom.js";
import { board, version } from "../live/board.js";
import { dialog } from "../game/dialog.js";
import { labelConfirm } from "../game/entry.js";
import { behind, fillText, offline } from "../game/kit.js";

const kitWord = (id) => $(`#${id}`, $("#kit-words").content);
const kitText = (id) => kitWord(id)?.textContent ?? "";
const listed = (list, seat, column) => ($("#sheet").dataset[list] ?? "").split(" ").includes(`${seat}.${column}`);

// What a box shows, in ink or in pencil.
function pointsIn(seat, box, column) {
  const buttons = $$("#sheet [data-box]");
  const button = buttons.find(({ dataset }) => dataset.seat === seat && dataset.box === box && (dataset.column ?? "0") === column);
  const held = button?.textContent.match(/^[\d?]+/)?.[0];
  return { held, inked: button?.parentElement.dataset.inked, pencilled: Boolean(button?.dataset.item) };
}

listen("yams:entry", (entry) => {
  const { query, item, words, shown } = entry;
  // A refused entry is the next to be written, so it is compared with the ink alone.
  const turn = (item?.refusal && board().dataset.inkedTurn) || board().dataset.turn;
  const [column, box] = query.get("place")?.split(".") ?? [query.get("column") || "0", query.get("box")];
  const seat = query.get("seat") || turn;
  for (const [name, value] of Object.entries({ seat, column, box })) if (value) query.set(name, value);
  const held = pointsIn(seat, box, column)[item?.refusal ? "inked" : "held"];
  const yacht = pointsIn(seat, "five_kind", column);
  // A pencilled entry keeps its place in the queue, so it needs the same consent as before.
  const written = item && !item.refusal && new URLSearchParams(item.body);
  shown.replace = written ? written.has("replace") : Boolean(held);
  shown.anyway = written ? written.has("anyway") : !held && turn !== "" && seat !== turn;
  shown.empty = !item && !held;
  shown.roll = !item && !shown.anyway;
  shown.joker = yacht.pencilled || listed("jokers", seat, column);
  Object.assign(words, { name: kitText(`name-${seat}`), turn: kitText(`name-${turn}`), column: kitText(`column-${column}`), in_column: kitText(`in-column-${column}`), held });
  // Only the server knows what a correction changes, where a joker may go, and what dice are worth.
  entry.ask ||= query.has("dice") || Boolean(box && (shown.replace || shown.joker));
  entry.ask ||= seat === turn && Boolean(board().dataset.dice);
});

// Sets attributes, since the dialog reaches htmx as text. Fields of one name are filled in order.
function fillFields(form, values) {
  for (const name of new Set(values.keys())) {
    const given = values.getAll(name);
    for (const [place, input] of $$("[name]", form).filter((one) => one.name === name).entries()) {
      const value = given[place];
      if (input.matches("[type=radio], [type=checkbox]")) input.toggleAttribute("checked", given.includes(input.value));
      else if (input.options) for (const option of input.options) option.toggleAttribute("selected", option.value === value);
      else if (value !== undefined) input.setAttribute("value", value);
    }
  }
}

listen("yams:kit", ({ query, item, words, shown, content, form }) => {
  for (const each of $$("form", content)) fillFields(each, query);
  if (item) {
    for (const input of $$("[checked]", form)) input.removeAttribute("checked");
    fillFields(form, new URLSearchParams(item.body));
  }
  const way = (item && !item.refusal) || shown.replace ? "change" : shown.anyway ? "anyway" : "write";
  $("[data-confirm]", form).dataset.confirm = kitText(`confirm-${way}`);
  for (const { content: sum } of way === "write" ? [] : $$(".pick template", form)) {
    $("[data-label]", sum).dataset.label = fillText(kitText(`label-${way}`), { ...words, points: $(".sum b", sum).textContent });
  }
  if (item || !shown.replace) $("form:not(.entry)", content)?.remove(); // there is nothing to erase
  // Their fields must stay, but these warnings were read when the entry was first written.
  if (item && !item.refusal) for (const warning of $$(".warning", form)) warning.hidden = true;
  for (const link of $$("a.pick", form)) {
    for (const name of ["href", "hx-get"]) link.setAttribute(name, `${link.getAttribute(name)}?seat=${query.get("seat")}`);
  }
  if (form.first && kitWord(`column-${query.get("column")}`).matches("[data-ticked]")) {
    for (const name of ["checked", "disabled"]) form.first.toggleAttribute(name, true);
    form.first.parentElement.hidden = true;
  }
  $("details:has([checked])", form)?.toggleAttribute("open", true);
  if (!form.points?.value) return;
  $("#typed", form).hidden = false;
  $("[aria-controls=typed]", form).setAttribute("aria-expanded", true);
});

// A dialog of the kit that opens filled in has yet to show what its fields come to.
listen("yams:dialog", () => {
  const filled = $$(".from-kit :is([name=choice]:checked, [name=points], #dice)", dialog).find((field) => field.value);
  // htmx listens to the new fields only once this event is over.
  queueMicrotask(() => filled?.dispatchEvent(new Event("input", { bubbles: true })));
  if ($("#dice") && offline()) pointToBoxes();
});

// A result carries its own sum, so picking one needs no request.
function showSum(form) {
  const picked = $("[data-either]:checked", form)?.parentElement;
  if (!picked) return false;
  const sum = (form.first?.checked && $("template[data-ticked]", picked)) || $("template", picked);
  $("#preview").replaceChildren(sum.content.cloneNode(true));
  labelConfirm();
  return true;
}

// Without the server, typed points are compared with the results that the dialog offers.
function checkTyped(form) {
  const points = form.points?.value.trim();
  $("#preview").replaceChildren();
  if (!/^\d+$/.test(points) || $$(".pick template", form).some(({ content }) => $(".sum b", content).textContent === String(Number(points)))) return;
  const warning = kitWord("impossible").firstElementChild.cloneNode(true);
  warning.textContent = fillText(warning.textContent, { points, box: $("#dialog-title").textContent });
  $("#preview").append(warning);
}

// The board and the kit say where an entry may be worth something else than its own points.
function needsServer({ seat, column, box, replace, dataset }) {
  const nearBonus = listed("bonuses", seat.value, column.value) && kitText("bonus-boxes").split(" ").includes(box.value);
  const multiplied = kitWord(`column-${column.value}`)?.matches("[data-multiplied]");
  return replace || dataset.amends || nearBonus || multiplied || listed("jokers", seat.value, column.value);
}

function showTotal(area, seat) {
  const before = Number(board().dataset.totals.split(" ")[seat]);
  $(".hint", area).textContent = fillText(kitText("total"), { before, after: before + Number($(".sum b", area).textContent) });
}

// A result from the kit lacks the new total. That is a plain addition, or else the server's preview.
on("htmx:before:request", "#preview", (area, event) => {
  const form = area.closest("form");
  if (!showSum(form)) return (behind() || (offline() && form.points)) && checkTyped(form);
  if (!form.matches(".from-kit") || behind()) return event.preventDefault();
  if (!needsServer(form)) showTotal(area, form.seat.value);
  if (!needsServer(form) || offline()) event.preventDefault();
});

const pointToBoxes = () => $("#preview").replaceChildren($("#dice").dataset.offline);

listen("yams:failed", ({ ctx: { sourceElement }, reason }) => {
  if (reason || !sourceElement.isConnected) return;
  if (sourceElement.id === "dice") pointToBoxes();
  const form = sourceElement.closest("form");
  if (sourceElement.id === "preview" && !showSum(form) && form.points) checkTyped(form);
});

on("input", "#dice", (field) => {
  field.value = field.value.replace(/[^1-6]/g, "").slice(0, 5);
  $$(".die", field.parentElement).forEach((die, place) => (die.className = `die d${field.value[place] ?? 0}`));
  $("[data-confirm]", field.form).disabled = true;
});

// The boxes are asked for once there are five dice.
on("htmx:before:request", "#dice", (field, event) => {
  if (field.value.length < 5 && !$(".boxes")) event.preventDefault();
  else if (behind()) pointToBoxes();
});

// A roll that is asked for again on the same board has the same key, so it is made once.
const rollKey = Math.random().toString(36).slice(2);

on("htmx:config:request", "[data-roll]", (source, event) => {
  const { ctx } = event.detail;
  if (ctx.sourceElement !== source) return;
  ctx.request.body.set("key", `${rollKey}-${version()}`);
  ctx.request.body.set("version", version());
  if (!behind() && !offline()) return;
  event.preventDefault();
  emit("yams:failed", { ctx });
});

// The sheet has one request for all its boxes, also those that the pencil draws. This says which was tapped.
on("htmx:config:request", "#sheet", (sheet, { detail: { ctx } }) => {
  if (ctx.sourceElement !== sheet) return;
  for (const [name, value] of Object.entries(ctx.sourceEvent.target.dataset)) ctx.request.body.set(name, value);
});
