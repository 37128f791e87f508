// Makes the kit's one dialog that of a new round, a pencilled one, or an inked one.
import { $, $$, listen, on } from "../lib/dom.js";
import { dialog } from "../game/dialog.js";
import { behind, fillFields, fillText, offline, openEntry } from "../game/kit.js";
import { checkSums } from "./pad.js";
import { steps } from "../game/pencil.js";
import { drop } from "../queue/queue.js";
import { byTurn, list, passed, playing, settings, sheetWith } from "./rounds.js";

let failed = false; // the open form's last calculation got no answer

const uncalculated = () => behind() || offline() || failed;

listen("yams:entry", (entry) => {
  if (byTurn() || entry.query.has("part")) return;
  // If players have already sent scores for this round, the server fills them in and adds them up.
  entry.ask ||= $$("#parts [data-typed]").some(({ dataset }) => dataset.typed);
  const { query, item } = entry;
  const { rows, next } = sheetWith(steps());
  const asked = ({ step, slot, position }) => (item ? step?.key === item.key : query.has("slot") ? slot === query.get("slot") : String(position) === query.get("round"));
  const row = rows.find(asked);
  const fields = new URLSearchParams(item?.body ?? row?.fields ?? "");
  // Nobody was marked as sitting out a round that was not played.
  if ((!row && !item) || (passed(fields) && !fields.has("out"))) for (const seat of (row ?? next).out ?? []) fields.append("out", seat);
  const n = row?.number ?? next.number;
  const correcting = Boolean(row?.inked || fields.get("slot"));
  const confirm = fillText(row ? settings.changeLabel : settings.writeLabel, { n });
  Object.assign(entry.words, { n, confirm, slot: fields.get("slot") });
  Object.assign(entry.shown, Object.fromEntries(fields), { correcting, pencilled: item && !correcting });
  entry.round = { fields, correcting, written: Boolean(row || item), table: row?.inked?.getAll("for") ?? playing() };
});

listen("yams:kit", ({ form, round }) => {
  if (!round) return;
  const { fields, correcting, written, table } = round;
  for (const input of $$("[name=out]", form)) input.removeAttribute("checked");
  fillFields(form, fields);
  // lineup.js hides whoever has an unticked box here. Only a correction can take them in.
  for (const box of $$("[name=joins]", form)) if (table.includes(box.value)) box.closest("label").remove();
  $("#latecomers", form).hidden = !correcting || !$("[name=joins]", form);
  if (!written) return $("#contract-pass", form)?.closest("label").remove();
  $("#preview", form).replaceChildren();
  for (const filled of $$("[checked], [selected]:not([value=''])", form)) filled.closest("details")?.toggleAttribute("open", true);
});

// What the server worked out for earlier values would now be wrong.
function withdrawCalculation() {
  if (!uncalculated() || !$(".entry", dialog)) return;
  $("#preview").replaceChildren(Object.assign(document.createElement("p"), { className: "hint", textContent: settings.note }));
  $("#count")?.replaceChildren();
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

on("input", ".entry [name]", ({ form }) => {
  for (const field of $$("[required]", form)) field.required = false;
  withdrawCalculation();
});

// With no server to say what is missing, the browser asks for it, while the table still remembers.
on("submit", ".entry", (form, event) => {
  if (!uncalculated() || passed(new URLSearchParams(new FormData(form)))) return;
  for (const field of $$("[name]:not([type=checkbox])", form).filter(({ name }) => list(settings.needed).includes(name))) {
    field.required = true;
    // A sign or a space alone is as good as empty.
    if (field.type === "text" && !/[\d½]/.test(field.value)) field.value = "";
  }
  checkSums();
  if (form.reportValidity()) return;
  event.preventDefault();
  event.stopPropagation();
});

on("click", "#rub-out", () => {
  drop($(".entry", dialog).dataset.amends);
  dialog.close();
});

// A round that an undo in pencil has put back.
on("click", "#sheet button[data-slot]", ({ dataset: { slot } }) => openEntry({ slot }));
