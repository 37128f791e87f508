// A round's form follows who is ticked as sitting out or as joining, with no request.
import { $, $$, listen, on } from "../lib/dom.js";
import { dialog } from "../game/dialog.js";

const PARTS = "[data-if-seated], [data-if-playing], [data-if-count]";

function showPlayers() {
  const values = (selector) => $$(selector, dialog).map((input) => input.value);
  const absent = values("[name=joins]:not(:checked)");
  const out = values("[name=out]:checked");
  const parts = $$(PARTS, dialog);
  const seats = parts.map(({ dataset }) => dataset.ifPlaying);
  const playing = new Set(seats.filter((seat) => seat && !absent.includes(seat) && !out.includes(seat)));
  for (const part of parts) {
    const { ifSeated, ifPlaying, ifCount } = part.dataset;
    if (ifSeated) part.hidden = absent.includes(ifSeated);
    if (ifPlaying) part.hidden = !playing.has(ifPlaying);
    if (ifCount) part.hidden = playing.size !== Number(ifCount);
  }
  // What is hidden is not sent, and keeps its value in case the tick was a slip.
  for (const input of $$(`:is(${PARTS}) input`, dialog)) input.disabled = Boolean(input.closest(`:is(${PARTS})[hidden]`));
  const list = $("[data-sitters]", dialog);
  const names = $$("[name=out]:checked:enabled", dialog).map((input) => input.labels[0].textContent.trim());
  if (list) list.textContent = names.join(", ") || list.dataset.sitters;
}

on("input", ".entry :is([name=out], [name=joins])", showPlayers);
listen("yams:dialog", showPlayers);

// All passed would ignore the rest of the form, so filling in the rest takes that choice back.
on("input", ".entry [name]:not([name=contract], [name=out], [name=joins])", ({ form }) => {
  const passed = $("#contract-pass", form);
  if (passed) passed.checked = false;
});
