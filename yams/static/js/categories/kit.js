// The server draws each form. When it cannot, one of the kit's two stands in, and is filled in from the board.
import { $, $$, create, listen, on } from "../lib/dom.js";
import { dialog } from "../game/dialog.js";
import { behind, offline } from "../game/kit.js";
import { boxesOf, hasLeft, isIn, nameOf, pencilled, seatOf, settings, titleOf, toWrite } from "./sheet.js";

listen("yams:entry", (entry) => {
  const { query, item, shown } = entry;
  entry.ask = true;
  query.set("by", query.has("seat") ? "player" : "row");
  shown.written = [...pencilled()].some(([name, text]) => text && isIn(query, name));
  // The kit's forms were drawn for the first row and the first player.
  entry.line = new URLSearchParams(query);
  const drawnFor = $(`#kit [data-query^="by=${query.get("by")}"]`).dataset.query;
  for (const [name, value] of new URLSearchParams(drawnFor)) query.set(name, value);
});

// This sets attributes, since the dialog reaches htmx as text.
listen("yams:kit", ({ content, form, line, item }) => {
  const texts = pencilled();
  for (const input of $$("[name=round], [name=seat]", content)) input.value = line.get(input.name);
  $("h2 bdi", content).textContent = line.has("seat") ? nameOf(line.get("seat")) : titleOf(line.get("round"));
  for (const { name, field, was } of boxesOf(form)) {
    was.value = texts.get(name) ?? "";
    field.setAttribute("value", item?.pencil?.cells?.[name] ?? was.value);
    if (!line.has("seat") && hasLeft(seatOf(name)) && !was.value) field.closest(".cell").remove();
  }
  if (line.has("at")) form.dataset.at = line.get("at");
  $("#preview", form).replaceChildren();
});

// What the server worked out for earlier values would now be wrong.
function withdrawCalculation() {
  if (!behind() && !offline()) return;
  $("#preview", dialog)?.replaceChildren(create("p", { className: "hint", textContent: settings.note }));
}

listen("yams:dialog", () => {
  withdrawCalculation();
  // The kit's form comes with no calculation. htmx listens to it only once this event is over.
  const preview = !offline() && $(".from-kit #preview", dialog);
  if (preview) queueMicrotask(() => htmx.trigger(preview, "retry", {}, false));
});
on("input", ".entry [name]", withdrawCalculation);

// A form in which nothing was changed has nothing to send.
on("click", ".entry [data-confirm]", ({ form }, event) => {
  if (toWrite(form).length) return;
  event.preventDefault();
  dialog.close();
});
