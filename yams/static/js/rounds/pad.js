// The pad: its keys type into the field in use, and a real keyboard does the same.
import { $, $$, listen, on, reveal } from "../lib/dom.js";
import { cooldown } from "../lib/double-tap.js";
import { dialog } from "../game/dialog.js";
import { setTextInPlace } from "../game/entry.js";
import { sumOf, termsOf, written } from "./sums.js";

const fields = () => $$(".hand input:enabled", dialog);
const inUse = () => $(".hand.current input:enabled", dialog) ?? fields()[0];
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

on("focusin", ".hand input", (field) => {
  for (const line of $$(".hand", dialog)) line.classList.toggle("current", line.contains(field));
  showInList(field.closest(".hand").parentElement);
});

// After the last field comes what is left to pick, and then the button.
function next(field) {
  const following = fields()[fields().indexOf(field) + 1];
  if (following) return use(following);
  const pick = !$("[type=radio]:checked:enabled", field.form) && $("[type=radio]:enabled", field.form);
  (pick || $("[data-confirm]", field.form)).focus();
}

function typeKey(field, key) {
  if (key === "+" && selected(field)) toEnd(field);
  let { selectionStart: start, selectionEnd: end } = field;
  // A sign takes the place of the sign before it.
  const replaces = key === "erase" || (/[+−]/.test(key) && /[+−-]/.test(field.value[start - 1] ?? ""));
  if (replaces && start === end) start = Math.max(start - 1, 0);
  field.setRangeText(key === "erase" ? "" : key, start, end, "end");
}

// A card is added to the sum, or taken off it, whole.
function typeCard(field, key) {
  const sum = field.value.replace(/[\s+−-]+$/, "");
  field.value = key === "erase" ? sum.replace(/[+−-]?[^+−-]*$/, "") : sum + (sum && !key.startsWith("−") ? "+" : "") + key;
  toEnd(field);
}

// The field keeps the focus, and so its caret.
on("mousedown", ".pad", (_pad, event) => event.preventDefault());

on("click", "[data-pad]", (button) => {
  const [field, key] = [inUse(), button.dataset.pad];
  if (key === "next") return next(field);
  if (key === "switch") return $$(".pad", dialog).forEach((keys) => (keys.hidden = !keys.hidden));
  field.focus({ preventScroll: true });
  (button.closest(".cards") ? typeCard : typeKey)(field, key);
  field.dispatchEvent(new Event("input", { bubbles: true }));
  showInList(field);
  if (field.selectionEnd === field.value.length) field.scrollLeft = field.scrollWidth;
});

on("keydown", ".hand input", (field, event) => {
  if (event.key === "+" && selected(field)) toEnd(field);
  const above = event.key === "ArrowUp" && fields()[fields().indexOf(field) - 1];
  // With a single field, Enter confirms.
  if (!above && !(["Enter", "ArrowDown"].includes(event.key) && fields().length > 1)) return;
  event.preventDefault();
  if (above) use(above);
  else next(field);
});

// Where two sides share a fixed number of points, one's score offers the remainder to the other.
function offerRemainder(field) {
  const [shared, bonus] = ["shared", "bonus"].map((name) => Number($(".lines", dialog).dataset[name]));
  const [other, ...more] = fields().filter((one) => one !== field);
  field.classList.remove("offered");
  if (!shared || !other || more.length || (other.value && !other.matches(".offered"))) return;
  // A sum that waits for its next number keeps its offer.
  const typed = field.value.replace(/[\s+−-]+$/, "");
  // A bonus added to one side is not taken from the other.
  const remainder = shared - sumOf(typed) + (termsOf(typed).lastIndexOf(bonus) > 0 ? bonus : 0);
  const possible = termsOf(typed).length > 0 && remainder >= 0 && remainder <= shared;
  other.value = possible ? remainder : "";
  other.classList.toggle("offered", possible);
}

// Going to an offer accepts it, so that a bonus can then be added to either side.
on("focusout", ".hand .offered", (field) => {
  field.classList.remove("offered");
  showTotals();
});
on("click", ".hand .offered", use);

function showSums() {
  for (const { value, nextElementSibling: sum } of fields()) sum.textContent = termsOf(value).length > 1 ? `= ${written(sumOf(value))}` : "";
}

// The new totals are those of the server's calculation.
function showTotals() {
  for (const line of $$(".hand", dialog)) {
    const offer = $(".offered", line) && $(".lines", dialog).dataset.restWords;
    setTextInPlace($("small", line), offer || ($(`.gains [data-seat="${line.dataset.seat}"] small`, dialog)?.textContent ?? ""));
  }
}

on("input", ".hand input", (field) => {
  field.setCustomValidity("");
  offerRemainder(field);
  showSums();
  showTotals();
  $("#all-blank")?.toggleAttribute("hidden", true);
});

// An empty form asks first, and the second half of a double tap is no answer.
const pauseConfirm = cooldown(".entry:has(#all-blank) [data-confirm]");
on("submit", ".entry:has(#all-blank[hidden])", (_form, event) => {
  if (fields().some(({ value }) => value.trim())) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  $("#all-blank").hidden = false;
  pauseConfirm();
});

// With no network, a slip would only be refused long after the cards are gone.
export function checkSums() {
  for (const field of fields()) field.setCustomValidity(field.value.trim() && !termsOf(field.value).length ? $(".pad", dialog).dataset.wrong : "");
}

listen("yams:dialog", () => {
  if (!$(".pad", dialog)) return;
  showSums();
  showTotals();
  new MutationObserver(showTotals).observe($("#preview"), { childList: true });
  const refused = $(".hand [aria-invalid]", dialog);
  // A digit must not replace a score that another phone has typed.
  use(refused ?? fields().find(({ value }) => !value) ?? fields()[0]);
  if (refused) toEnd(refused);
});
