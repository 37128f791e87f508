// Lists of names: a new line as one fills, a pasted list, and the playing order.
import { $, $$, emit, on } from "../lib/dom.js";

const SEPARATORS = /[,;\r\n\t，；、،]/;
const FIELD = "[data-names] input:not([type])";

function addLine(after, name = "") {
  const line = after.closest("li").cloneNode(true);
  $(".error", line)?.remove();
  const field = $("input", line);
  for (const attribute of ["value", "autofocus", "aria-invalid", "aria-describedby"]) field.removeAttribute(attribute);
  field.value = name;
  $("select", line)?.remove(); // teams.js picks the new line's own team
  after.closest("li").after(line);
  return field;
}

function offerBlankLine() {
  const fields = $$(FIELD);
  if (fields.every((field) => field.value.trim())) addLine(fields.at(-1));
}

on("input", FIELD, offerBlankLine);

// A game for four shows four lines.
on("change", "[name=game][data-people]", ({ dataset }) => {
  while ($$("[data-names] li").length < dataset.people) addLine($$(FIELD).at(-1));
});

on("keydown", FIELD, (field, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const fields = $$(FIELD);
  if (field.value.trim()) (fields[fields.indexOf(field) + 1] ?? addLine(field)).focus();
  else $("[data-start]").focus();
});

on("paste", FIELD, (field, event) => {
  const names = event.clipboardData.getData("text").split(SEPARATORS).map((name) => name.trim()).filter(Boolean);
  if (names.length < 2) return;
  event.preventDefault();
  field.setRangeText(names.shift());
  names.reduce((last, name) => addLine(last, name), field).focus();
  offerBlankLine();
});

on("click", "[data-earlier]", (button) => {
  const line = button.closest("li");
  // The neighbour moves, so that the focus stays on the button.
  if (line.previousElementSibling) line.after(line.previousElementSibling);
  $("[data-once-moved]", button.form)?.removeAttribute("hidden");
  emit("yams:moved");
});

// Names may have been typed while the script was on its way.
if ($$(FIELD).some((field) => field.value !== field.defaultValue)) offerBlankLine();
