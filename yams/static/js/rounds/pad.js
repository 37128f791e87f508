// The pads: their keys type into the field in use, and a real keyboard does the same.
import { $, $$, listen, on, reveal } from "../lib/dom.js";
import { dialog } from "../game/dialog.js";
import { declaredForm, limitsOf, typedFields } from "./form.js";
import { hasTerms } from "./sums.js";

const KEYS_IN_A_ROW = 6;

let afterTerm = null; // the field into which one of the game's own keys was the last to type
let habit = null; // of fields that say the same thing in different ways, the one that was last typed

const inView = () => typedFields().filter((field) => !field.closest("details:not([open])"));
const inUse = () => $(".hand.current input:enabled", dialog) ?? inView()[0];
const selected = ({ value, selectionStart, selectionEnd }) => selectionEnd - selectionStart === value.length;
const toEnd = (field) => field.setSelectionRange(field.value.length, field.value.length);

// What the field holds is selected, so that a digit replaces it.
function use(field) {
  field.focus({ preventScroll: true });
  field.select();
}

// Only the list of fields scrolls, even on a screen so short that the dialog could.
function showInList(part) {
  const { scrollTop } = dialog;
  reveal(part);
  dialog.scrollTop = scrollTop;
}

// The rows are of about the same length, so that no key is left alone on the last.
function showValues(pad, most) {
  for (const key of pad.children) key.hidden = Number(key.dataset.pad) > most;
  const count = $$("button:not([hidden])", pad).length;
  pad.style.setProperty("--columns", Math.ceil(count / Math.ceil(count / KEYS_IN_A_ROW)));
}

function showPad(field) {
  const behind = dialog.classList.contains("own-keys");
  const own = $$(".pad", dialog).filter((pad) => pad.dataset.keys === field?.dataset.keys);
  const wanted = inView().map(({ dataset }) => dataset.keys);
  for (const pad of $$(".pad", dialog)) {
    pad.classList.toggle("in-use", pad === own.at(behind ? -1 : 0));
    pad.hidden = !wanted.includes(pad.dataset.keys);
  }
  if (own[0]?.matches(".values")) showValues(own[0], limitsOf(field).most);
}

function makeCurrent(field) {
  for (const line of $$(".hand", dialog)) line.classList.toggle("current", line.contains(field));
  showPad(field);
}

on("focusin", ".hand input", (field) => {
  makeCurrent(field);
  afterTerm = null;
  showInList(field.closest(".cells"));
  showInList(field.closest(".hand"));
});
on("click", ".hand input", use);
on("input", ".hand [data-either]", ({ name }) => (habit = name));
on("toggle", ".lines details", (fold) => {
  const first = fold.open && $("summary:focus", fold) && inView().find((field) => fold.contains(field));
  if (first) use(first);
  else makeCurrent(inView().includes(inUse()) ? inUse() : inView()[0]);
});

// After the last field comes what is left to pick, and then the button.
function goTo(field, form) {
  if (field) return use(field);
  const unpicked = $$("fieldset[data-missing]:not(:has(:checked:not([value='']), .sent)) input:enabled", form);
  const pick = unpicked.find((one) => one.offsetParent);
  showInList($$(".lines > .part:not([hidden])", form).at(-1));
  (pick || $("[data-confirm]", form)).focus();
}

const after = (field) => inView().slice(inView().indexOf(field) + 1);

// One tap is a whole value, so the next player who has none is next: around the table, and then further down.
function nextAwaited(field) {
  const awaited = (one) => !one.value && !one.placeholder && one.closest(".hand[data-seat]");
  const around = [...after(field), ...inView()].filter(({ name }) => name === field.name);
  return around.find(awaited) ?? after(field).find(awaited) ?? field;
}

function typeKey(field, key) {
  // A digit never lengthens a term that a key gave whole.
  if (field === afterTerm && /\d/.test(key) && !selected(field)) key = `+${key}`;
  if (/[+×½]/.test(key) && selected(field)) toEnd(field);
  let { selectionStart: start, selectionEnd: end } = field;
  // A sign takes the place of the sign before it.
  const replaces = key === "erase" || (/[×+−]/.test(key) && /[×+−-]/.test(field.value[start - 1] ?? ""));
  if (replaces && start === end) start = Math.max(start - 1, 0);
  field.setRangeText(key === "erase" ? "" : key, start, end, "end");
}

// One of a game's own keys adds a whole term, or multiplies all that is there. Erase takes one off.
function typeTerm(field, key, pad) {
  const between = limitsOf(field).terms ? " " : "+";
  const prefixes = $$("[data-term=prefix]", pad).map(({ dataset }) => dataset.pad);
  const sum = selected(field) && key !== "erase" && !key.startsWith("×") ? "" : field.value.replace(/[\s×+−-]+$/, "");
  const prefix = prefixes.find((one) => sum === one || sum.endsWith(between + one));
  if (key === "erase") field.value = sum.replace(/[\s×+−-]?[^\s×+−-]*$/, "").replace(/^\((.*)\)$/, "$1");
  else if (key.startsWith("×")) field.value = sum && (hasTerms(sum) ? `(${sum})` : sum) + key;
  else if (prefix) field.value = (prefixes.includes(key) ? sum.slice(0, -prefix.length) : sum) + key;
  else field.value = sum + (sum && !key.startsWith("-") ? between : "") + key.replace("-", "−");
  toEnd(field);
}

// The field keeps the focus, and so its caret.
on("mousedown", ".pads", (_pads, event) => event.preventDefault());

on("click", "[data-pad]", (button) => {
  const [field, key, pad] = [inUse(), button.dataset.pad, button.closest(".pad")];
  if (key === "next") return goTo(after(field)[0], field.form);
  if (key === "switch") {
    dialog.classList.toggle("own-keys");
    return showPad(field);
  }
  field.focus({ preventScroll: true });
  if (pad.matches(".values")) field.value = key;
  else if (button.dataset.term || pad.matches(".own") || (key === "erase" && field === afterTerm)) typeTerm(field, key, pad);
  else typeKey(field, key);
  if (key !== "erase") afterTerm = button.dataset.term ? field : null;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (pad.matches(".values")) return use(nextAwaited(field));
  showInList(field);
  if (field.selectionEnd === field.value.length) field.scrollLeft = field.scrollWidth;
});

on("keydown", ".hand input", (field, event) => {
  if (/^[+*]$/.test(event.key) && selected(field)) toEnd(field);
  const above = event.key === "ArrowUp" && inView()[inView().indexOf(field) - 1];
  // With a single field, Enter confirms.
  if (!above && !(["Enter", "ArrowDown"].includes(event.key) && inView().length > 1)) return;
  event.preventDefault();
  goTo(above || after(field)[0], field.form);
});

// A tap on a score selects that player's field, and one of the second step before one of the first.
function tappedField({ dataset: { at } }) {
  const theirs = at ? inView().filter((field) => field.closest(".hand").dataset.seat === at) : [];
  return theirs.find((field) => field.closest("[data-step='2']")) ?? theirs[0];
}

// A new entry starts on a number that it lacks. Of two ways to say one thing, it is the one in use.
function firstField(form) {
  const ways = inView()[0].matches("[data-either]") ? inView().filter(({ dataset }) => dataset.either) : [];
  const usual = ways.find(({ value }) => value) ?? ways.find(({ name }) => name === habit);
  if (usual) return usual;
  const lacking = form.elements.round ? null : inView().find(({ value, placeholder }) => !value && !placeholder);
  return lacking ?? inView()[0];
}

listen("yams:dialog", () => {
  dialog.classList.remove("own-keys");
  const form = declaredForm();
  if (!form || !inView().length) return;
  const refused = $(".hand [aria-invalid]", dialog);
  const field = refused ?? tappedField(form) ?? firstField(form);
  // The pad takes its room first, so that the list is scrolled at its final height.
  makeCurrent(field);
  use(field);
  if (refused) toEnd(refused);
  // An empty form is read from its top.
  else if (!field.value && !field.closest("[data-seat]")) $(".lines", form).scrollTop = 0;
});
