// The page that imports past games.
import { $, $$, listen, on, showRefusal } from "../lib/dom.js";
import { say, words } from "../lib/notices.js";
import { start } from "../lib/start.js";
import "../forms/page.js";

// A preview that could not follow the last change must not be confirmed.
listen("yams:failed", ({ ctx, reason }) => {
  if (ctx.sourceElement.id !== "import") return;
  $("[name=confirm]")?.remove();
  say("import", reason || words.unreachable, { lasting: true, inView: true });
});
listen("htmx:after:swap", () => {
  say("import", null);
  // A morph spares a field that was touched, but the server drops the answers about another file.
  for (const box of $$("#understood :is([type=radio], [type=checkbox])")) box.checked = box.defaultChecked;
  for (const option of $$("#understood option[selected]")) option.selected = true;
  if (!$("#pasted:focus")) showRefusal(document);
});

// Chromium reports no change when the same file is chosen again, even after it has been mended.
on("click", "[type=file]", (field) => (field.value = ""));
on("cancel", "[type=file]", (field) => field.value || $("#understood").replaceChildren());

start();
