// Back and reload bring a form back as it was left. A browser would restore only its fields, and
// not the lines that were added or the rules that were swapped in, so the form's HTML is kept.
import { $, $$, emit, on } from "../lib/dom.js";

const form = $("[data-restore]");
let edited = false;

// A field's value is not in the HTML until it is written as the field's default.
function snapshot() {
  for (const option of $$("option", form)) option.defaultSelected = option.selected;
  for (const field of $$("input", form)) {
    if (field.type === "radio" || field.type === "checkbox") field.defaultChecked = field.checked;
    else field.defaultValue = field.value;
  }
  for (const area of $$("textarea", form)) area.defaultValue = area.value;
  return form.innerHTML;
}

// Storage can be full or forbidden. The form then comes back as the server drew it.
function save() {
  try {
    if (edited) sessionStorage.setItem(history.state.form, snapshot());
  } catch {}
}

function saved() {
  try {
    return sessionStorage.getItem(history.state.form);
  } catch {
    return null;
  }
}

// Each entry of the history has its own snapshot, so a new visit starts afresh.
export function restoreForm() {
  if (!history.state?.form) history.replaceState({ form: `form:${Math.random()}` }, "");
  for (const type of ["input", "paste", "click"]) on(type, "[data-restore] :is(input, textarea, select, button, summary)", () => (edited = true));
  addEventListener("pagehide", save);
  // A phone may drop a tab in the background without a pagehide.
  document.addEventListener("visibilitychange", save);

  const html = saved();
  if (!html) return;
  form.innerHTML = html;
  htmx.process(form);
  emit("yams:restored");
}
