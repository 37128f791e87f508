// Pencil on a sheet of rounds or of turns: what waits is listed in words. Only the server knows what it
// scores, so the sheet shows no turn, distance or mark meanwhile, and adds up only plain sums.
import { $, $$, listen } from "../lib/dom.js";
import { board } from "../live/board.js";
import { addTo, append, fill, make, mark, set, toggle, totalOf } from "../game/overlay.js";
import { drawWith, playsOn } from "../game/pencil.js";
import { items } from "../queue/queue.js";
import { numberIn, typedFields } from "./form.js";
import { byBox, settings } from "./kit.js";
import { written } from "./sums.js";

const { game } = document.body.dataset;
const columns = () => $$("#sheet thead bdi[id]").map(({ id }) => id.slice(1));
const text = (element) => element?.textContent.trim();
const join = (parts, between = " · ") => parts.filter(Boolean).join(between);

function typedWords(fieldset, several) {
  const said = typedFields(fieldset).filter(({ value }) => value.trim());
  const side = $("[name=side]:checked", fieldset)?.labels[0].querySelector("span").firstChild;
  const each = said.map((field) => `${text(field.labels[0])} ${Number.isNaN(numberIn(field)) ? field.value : written(numberIn(field))}`);
  const title = several && $("[data-seat]", fieldset) && `${text($("legend", fieldset))}: `;
  return each.length && `${title || ""}${each.join(", ")}${side ? ` (${text(side)})` : ""}`;
}

function pickedWords(part) {
  const picked = $$(":checked", part).filter((one) => one.value && !one.disabled).map((one) => text(one.labels?.[0] ?? one));
  const title = text($("legend:not(.unseen), summary", part)?.firstChild);
  return picked.length && join([title?.replace(/\s*:$/, ""), picked.join(", ")], ": ");
}

// A form in the words of its own labels.
function inWords(form) {
  const parts = $$(".lines :is(fieldset, #sitters, .another, .part > .picks)", form);
  const several = $$(".hands", form).length > 1;
  const said = parts.map((part) => (part.matches(".hands") ? typedWords(part, several) : pickedWords(part)));
  const heading = $$(".heading p, .heading h2", form.closest("dialog")).map(text);
  const placed = form.elements.round || form.id === "part" || $("[name=seat][type=hidden]", form);
  return join([...(placed ? heading : []), join(said) || "0"]);
}

function describe(form) {
  const seatOf = (field) => field.closest("[data-seat]")?.dataset.seat ?? form.elements.seat?.value;
  const second = $$("[data-step='2'] [data-missing]", form).some((part) => part.value || $(":checked", part));
  return {
    fields: String(byBox(form)),
    opens: "opens" in form.dataset && !second,
    step: form.id === "part" && $("#parts")?.dataset.step,
    sums: Object.fromEntries(typedFields($(".hands", form) ?? form).map((field) => [seatOf(field), numberIn(field) || 0])),
  };
}

function drawLine(step) {
  const control = make("button", "link", step.label);
  control.disabled = step.action !== "entries" || !step.pencil?.fields || board().dataset.role === "spectator";
  const row = append($("#recent"), make("tr", ""));
  row.append(Object.assign(make("td", "in-words"), { colSpan: columns().length + 1 }));
  row.cells[0].append(control);
  mark(row, step, control);
}

// A correction or an undo takes away something that the phone does not add up.
function drawTotals(steps) {
  const scoring = steps.filter(({ action, refusal }) => !refusal && !["end", "reopen"].includes(action));
  const plain = "addsUp" in $("#sheet").dataset && scoring.every(({ pencil, fields }) => pencil?.sums && !fields.has("round"));
  for (const seat of scoring.length ? columns() : []) {
    if (plain) addTo(totalOf(seat), scoring.reduce((sum, { pencil }) => sum + (pencil.sums[seat] ?? 0), 0));
    else append(totalOf(seat), make("span", "pencil", " + ?"));
  }
}

function draw(steps) {
  steps.forEach(drawLine);
  drawTotals(steps);
  queueMicrotask(() => ($("#sheet").scrollTop = $("#sheet").scrollHeight)); // once the dock has taken its room
  if (board().dataset.over === "true") {
    if (!playsOn(steps) && steps[0].action !== "undo") return false;
    set(board(), "data-over", "false");
    set($("#result"), "hidden", "");
    append(board(), Object.assign(make("h1", ""), { tabIndex: -1 }), $("#result"));
  }
  for (const unsure of $$("#sheet tfoot, #sheet .round, #game-name span, #parts, #waiting, #own-parts, #write, #sheet .vacant")) set(unsure, "hidden", "");
  for (const marked of $$("#sheet :is(.new, .turn)")) for (const name of ["new", "turn"]) toggle(marked, name, false);
  set(board(), "data-turn", "");
  fill($("#board > h1"), settings.heading);
  const button = board().dataset.role === "scorekeeper" && $("#kit-write")?.content.firstElementChild.cloneNode(true);
  if (button) htmx.process(append($("#write")?.parentElement ?? $("#dock"), button, $("#write")));
  return false;
}

// A player's own part waits in their box.
listen("yams:pencil", () => {
  for (const item of items(game).filter(({ url }) => url.endsWith("/parts"))) {
    const fields = new URLSearchParams(item.body);
    const value = fields.get("number") === $("#parts")?.dataset.number && $(`#parts [data-part="${fields.get("seat")}"] .value`);
    if (!value || (item.pencil?.step && item.pencil.step !== $("#parts").dataset.step)) continue;
    fill(value, written(item.pencil?.sums?.[fields.get("seat")] ?? "✓"));
    mark(value.closest("td"), item, value);
  }
});

drawWith({ draw, describe, inWords, query: () => "" });
