// The page on which an organiser types every table's totals.
import { $, $$, on } from "../lib/dom.js";
import { start } from "../lib/start.js";
import "../forms/page.js";

const TOTAL = ".table-scores .seat input";

// A phone's number pad is quicker, but may have no plus or minus.
function pickKeyboard() {
  for (const field of $$(TOTAL)) field.inputMode = $("#full-keyboard").checked ? "text" : "numeric";
}

on("change", "#full-keyboard", pickKeyboard);
pickKeyboard();

// Enter would otherwise send the form at its first total.
on("keydown", TOTAL, (field, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const fields = $$(TOTAL);
  (fields[fields.indexOf(field) + 1] ?? $("[data-start]")).focus();
});

start();
