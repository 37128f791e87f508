// The players' dialogs. While a form holds a change, whatever would drop that change is disabled.
import { $, $$, listen, on } from "../lib/dom.js";

const valueOf = (part) => (part.matches("input") ? part.value : $$("input", part).map((seat) => seat.value).join(" "));

function guard() {
  const hint = $("[data-unsaved]");
  if (!hint) return;
  const dialog = hint.closest("dialog");
  const changed = $$("[data-saved]", dialog).find((part) => valueOf(part) !== part.dataset.saved)?.closest("form");
  hint.hidden = !changed;
  for (const part of $$("form, a", dialog)) part.toggleAttribute("inert", Boolean(changed) && part !== changed);
}

on("input", "[data-saved]", guard);
listen("yams:moved", guard);
listen("yams:dialog", guard);
