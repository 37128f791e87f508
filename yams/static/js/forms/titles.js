// A title that the group has played brings its rules. The server applies them at Start, to each rule
// that still has its `offered_` fields. This script only notes what is chosen, and shows what is brought.
import { $, $$, on, parse } from "../lib/dom.js";

const offers = (name, root) => $$(`[name="offered_${name}"]`, root);

// A tap on the button that is already picked changes nothing, and is still a choice.
on("click", "#rules [type=radio]", (button) => {
  if (offers(button.name, button.form).length) button.dispatchEvent(new Event("input", { bubbles: true }));
});
on("input", "#rules input", ({ name, form }) => offers(name, form).forEach((offer) => offer.remove()));

on("input", "#own-title input", () => $("#rules [name=regulars]") && htmx.trigger("#rules", "input", {}, false));

// Only the summary is swapped in, so that no field changes while it is being typed in.
on("htmx:before:swap", "#rules", (rules, { target, detail }) => {
  if (target !== rules) return;
  const form = rules.closest("form");
  for (const { name, value } of $$("[name^=offered_]", parse(detail.ctx.text))) {
    const rule = name.replace("offered_", "");
    const [shown, field] = [offers(rule, form).at(-1), form.elements[rule]];
    if (shown && field.value === shown.value) field.value = shown.value = value;
  }
});
