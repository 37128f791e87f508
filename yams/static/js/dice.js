// What only a sheet of dice needs: its boxes, tapped and typed dice, and one player's columns at a time.
import { $, $$, listen, on } from "./common.js";
import { board } from "./board.js";
import { dialog } from "./dialog.js";
import { labelConfirm } from "./entry.js";
import { afterWrite, openDialog } from "./outbox.js";

// The sheet has one request for all its boxes, which keeps the board small.
on("htmx:config:request", "#sheet", (sheet, { detail: { ctx } }) => {
  if (ctx.sourceElement !== sheet) return;
  for (const [name, value] of Object.entries(ctx.sourceEvent.target.dataset)) ctx.request.body.set(name, value);
});

// A result carries its own calculation, so picking one needs no request.
on("htmx:before:request", "#preview", (area, event) => {
  const form = area.closest("form");
  const picked = $("[data-either]:checked", form)?.parentElement;
  if (!picked) return;
  event.preventDefault();
  area.replaceChildren($(form.first?.checked ? "template[data-ticked]" : "template", picked).content.cloneNode(true));
  labelConfirm();
});

on("input", "#dice", (field) => {
  field.value = field.value.replace(/[^1-6]/g, "").slice(0, 5);
  $$(".die", field.parentElement).forEach((die, place) => (die.className = `die d${field.value[place] ?? 0}`));
  $("[data-confirm]", field.form).disabled = true;
});

// The boxes are asked for once there are five dice.
on("htmx:before:request", "#dice", (field, event) => field.value.length < 5 && !$(".boxes") && event.preventDefault());

// Typing five dice anywhere on the sheet is tapping them.
let typed = "";
document.addEventListener("keydown", (event) => {
  const digit = /^[1-6]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
  if (event.key !== "Shift") typed = digit && !dialog.open ? typed + event.key : "";
  if (typed.length < 5) return;
  const dice = typed;
  typed = "";
  afterWrite(() => $("#roll") && openDialog(`${$("#roll").getAttribute("href")}&dice=${dice}`));
});

// With several columns each, one player's are shown: whoever was tapped, until the turn moves.
let pane = null;
function showPane() {
  for (const tab of pane ? $$("[data-tab]") : []) {
    tab.setAttribute("aria-current", tab.hash === pane);
    $(tab.hash).classList.toggle("shown", tab.hash === pane);
  }
}

on("click", "[data-tab]", (tab, event) => {
  if (board().dataset.over === "true") return;
  event.preventDefault();
  pane = tab.hash;
  showPane();
});

listen("yams:board", ({ was, now }) => {
  if (now.turn !== was.turn) pane = null;
  showPane();
});
