// Dice on the screen, for a phone that can write: holds, keys, focus, and picking a box with no network.
import { $, $$, create, listen, on } from "../lib/dom.js";
import { board } from "../live/board.js";
import { dialog } from "../game/dialog.js";

const holds = () => $$("#lying input");
const throwShown = () => $("#dice-tray")?.dataset.throw;
let tapped = null; // {during, held}: the holds that were changed since a roll, which the server has yet to hear of
let focused = null; // the id of what had the focus in the tray

on("change", "#lying", () => (tapped = { during: throwShown(), held: holds().map((hold) => hold.checked) }));

listen("htmx:before:swap", ({ tasks: [task] }) => {
  if (task?.target === board()) focused = document.activeElement.closest("#dice-tray [id]")?.id;
});

function focusTray(preferred) {
  const choices = [preferred, ...holds(), $("#pick-box"), $("#throw")];
  choices.find((one) => one?.offsetParent && !one.matches(":disabled"))?.focus({ preventScroll: true });
}

// A seated player's board is everyone's, and seats.js shows the buttons on their turn only.
function openDice() {
  if ($("#tray-moves")) $("#lying").disabled = $("#tray-moves").hidden;
}

function restore() {
  openDice();
  if (tapped?.during !== throwShown()) tapped = null;
  holds().forEach((hold, place) => (hold.checked = tapped?.held[place] ?? hold.defaultChecked));
  if (focused && !dialog.open) focusTray($(`#${focused}`));
  focused = null;
}

// Seats and pencil are drawn on a new board first.
listen("yams:board", () => queueMicrotask(restore));
listen("yams:seats", openDice);

// The dialog that asked for the first roll gives way to the dice.
listen("yams:board", ({ now }) => {
  if (!now.dice || !$("#first-throw")) return;
  dialog.close();
  queueMicrotask(focusTray);
});

// A number holds one more die of that face, and lets them go once all are held.
document.addEventListener("keydown", (event) => {
  if (dialog.open || event.ctrlKey || event.metaKey || event.altKey || !$("#pick-box")?.offsetParent) return;
  const alike = holds().filter((hold) => hold.dataset.face === event.key);
  if (!alike.length) return;
  event.preventDefault();
  const free = alike.find((hold) => !hold.checked);
  for (const hold of free ? [free] : alike) hold.click();
  (free ?? alike[0]).focus();
});

// The dice that an entry must write, if any. An entry in pencil has used them, unless it is the one being changed.
function diceFor({ query, item }) {
  const { dice, turn, inkedTurn = turn } = board().dataset;
  if ((query.get("seat") || turn) !== inkedTurn) return null;
  if (item) return new URLSearchParams(item.body).get("dice") === dice ? dice : null;
  return $(`#sheet [data-item][data-seat="${inkedTurn}"]`) ? null : dice;
}

listen("yams:entry", (entry) => {
  if (diceFor(entry)) entry.ask = true;
});

// The kit stands in for the server, and must not ask for a result that would be refused.
listen("yams:kit", (entry) => {
  const { form, shown } = entry;
  const dice = !shown.replace && diceFor(entry);
  if (!dice) return;
  const row = create("div", { className: "roll", role: "img", ariaLabel: [...dice].join(", ") });
  row.innerHTML = [...dice].map((face) => `<i class="die d${face}"></i>`).join("");
  if (form.box) {
    row.insertAdjacentHTML("beforeend", `<input type="hidden" name="dice" value="${dice}">`);
    $(".confirm", form).before(row);
    $("[data-confirm]", form).disabled = false;
  } else {
    form.dice.setAttribute("value", dice);
    form.dice.readOnly = true;
  }
  for (const part of $$("fieldset, .tick, .faces, #rub, #first-throw", form)) part.remove();
});

restore();
