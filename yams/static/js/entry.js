// An entry's form: its keys, and showing the server's calculation. Nothing is computed here.
import { $, $$, ask, encode, hear, on, parse, swap } from "./common.js";
import { dialog, showDialog, words } from "./dialog.js";

const game = document.body.dataset.game;
let edits = 0;

function label() {
  const button = $("[data-confirm]", dialog);
  if (button) button.textContent = $("#preview [data-label]")?.dataset.label ?? button.dataset.confirm;
}

// On a short screen the sums land under the button. The field in use stays in view.
function reveal(area) {
  for (const part of [area, document.activeElement]) part.scrollIntoView({ block: "nearest" });
}

async function preview(form, edit) {
  const area = $("#preview");
  const picked = $("[data-either]:checked", form)?.parentElement;
  const ready = picked && $(form.first?.checked ? "template[data-ticked]" : "template", picked);
  $("[data-confirm]", form).disabled = false;
  if (ready) {
    area.replaceChildren(ready.content.cloneNode(true));
  } else {
    // The old sums stay, dimmed, so that the form does not jump; they no longer speak for it.
    for (const part of $$("[data-summary]", area)) {
      delete part.dataset.summary;
      delete part.dataset.label;
    }
    label();
    area.ariaBusy = "true";
    const body = encode(form);
    body.set("draft", 1);
    const { status, text } = await ask(`${game}/entries/preview`, body, 4000);
    if (edit !== edits || !form.isConnected) return;
    if (status === 200) await swap(area, text, "innerHTML swapEmpty:true");
    else area.textContent = status ? "" : words.offline;
    if ($(".gains", area)) reveal(area);
  }
  area.ariaBusy = null;
  label();
}

// Some fields change what the rest of the form asks.
async function redraw(form, edit) {
  const { status, text } = await ask(`${game}/entries/new?${encode(form)}&redrawn=1`, null, 4000);
  const content = status === 200 && $("dialog", parse(text));
  if (!form.isConnected || form.ariaBusy) return;
  if (edit !== edits) return form.dataset.redrawing === String(edit) && changed(form, true);
  if (!content) {
    $("#preview").textContent = words.offline;
    return setTimeout(() => edit === edits && form.isConnected && redraw(form, edit), 1000);
  }
  content.dataset.redrawn = true;
  showDialog(content);
}

function changed(form, redraws) {
  edits += 1;
  if (!redraws) return preview(form, edits);
  form.dataset.redrawing = edits;
  redraw(form, edits);
}

// Some fields say the same thing in different ways, and only one of them may be sent.
function clearAlternatives(field) {
  for (const other of $$(`[data-either="${field.dataset.either}"]`, field.form)) {
    if (other === field) continue;
    if (other.type === "radio") other.checked = false;
    else other.value = "";
  }
}

function clearRefusal(form) {
  $("#refusal", form)?.remove();
  for (const field of $$("[aria-invalid]", form)) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
}

function drawDice(field) {
  field.value = [...field.value].filter((face) => field.dataset.faces.includes(face)).join("").slice(0, 5);
  $$(".die", field.parentElement).forEach((die, place) => (die.className = `die d${field.value[place] ?? 0}`));
  $("[data-confirm]", field.form).disabled = true;
}

on("input", "[data-entry] [name]", (field) => {
  const { form, dataset } = field;
  clearRefusal(form);
  if (dataset.either) clearAlternatives(field);
  if (dataset.faces) drawDice(field);
  const stillRolling = dataset.faces && field.value.length < 5 && !$(".boxes", form);
  if (!stillRolling) return changed(form, "redraw" in dataset);
  // Any reply under way is about other dice.
  edits += 1;
  delete form.dataset.redrawing;
});

function edit(id, change) {
  const field = document.getElementById(id);
  field.value = change(field.value.trim(), field.dataset.join ?? "");
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return field;
}

// A key without a value takes the last one off.
on("click", "[data-press]", ({ dataset: { into, press } }) =>
  edit(into, (value, join) => {
    const pressed = value.split(join).filter(Boolean);
    return (press ? [...pressed, press] : pressed.slice(0, -1)).join(join);
  }),
);

// An iPhone's number pad has no minus key.
on("click", "[data-negate]", ({ dataset }) =>
  edit(dataset.negate, (value) => (/^[-−]/.test(value) ? value.slice(1) : `−${value}`)).focus(),
);

on("click", "[aria-controls]", (button) => {
  const part = document.getElementById(button.getAttribute("aria-controls"));
  part.hidden = !part.hidden;
  button.setAttribute("aria-expanded", !part.hidden);
  if (!part.hidden) $("input", part).focus();
});

on("keydown", "[data-next]", (field, event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const stops = $$("[data-next], [type=radio]", field.form);
  stops[stops.indexOf(field) + 1].focus();
});

hear("yams:dialog", label);
