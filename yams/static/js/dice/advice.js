// The coach's dialog: tapped dice, and an answer that is never about other dice or an older sheet.
import { $, $$, create, listen, on } from "../lib/dom.js";
import { board, version } from "../live/board.js";
import { dialog, markEdited } from "../game/dialog.js";
import "../game/entry.js";

const THINKING = 1000; // milliseconds between two questions while the coach thinks
let timer;
let turn; // what was last tapped, and the version of the sheet at the time

const ask = () => $("#question") && htmx.trigger($("#question"), "retry", {}, false);
const inPencil = () => Boolean($("#last.pencil"));

function tell(text) {
  $("#advice").replaceChildren(create("p", { className: "warning", textContent: text }));
}

function askLater() {
  clearTimeout(timer);
  timer = setTimeout(ask, THINKING);
}

// A 0 stands for a die that was taken off, so that the others keep their places.
function tidy(typed) {
  const faces = typed.replace(/[^0-6]/g, "");
  return faces.slice(0, 5).replace("0", faces[5] ?? 0).replace(/0+$/, "");
}

on("input", "#question", (form, { target }) => {
  const { dice } = form;
  const [faces, count] = [$(".faces", form), $("[name=rolls_left]:checked", form)];
  dice.value = tidy(dice.value);
  // Dice that change after an answer may be a correction or a new roll, so the coach will ask which.
  if (faces.hidden && dice.value !== dice.defaultValue && count?.value > 0) {
    form.had_left.value = count.value;
    count.checked = false;
  }
  dice.defaultValue = dice.value;
  $$(".roll .die", form).forEach((die, place) => (die.className = `die d${dice.value[place] ?? 0}`));
  faces.hidden = /[1-6]{5}/.test(dice.value);
  if (target === dice) dice.focus({ preventScroll: true });
  $("#advice").replaceChildren();
  turn = { fields: Object.fromEntries(new FormData(form)), version: version() };
  markEdited();
});

function keepOnly(isKept) {
  const field = $("#asked");
  field.value = [...field.value].map((face, place) => (isKept(face, place) ? face : 0)).join("");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

on("click", ".change-die", ({ value }) => keepOnly((_face, place) => place !== Number(value)));
on("click", ".set-count", ({ value }) => $(`#rolls_left-${value}`).click());

on("click", "#next-roll", ({ value: kept }) => {
  const { rolls_left: count } = $("#question");
  count.value -= 1;
  $("#question .faces").hidden = false;
  keepOnly((face) => kept !== (kept = kept.replace(face, "")));
});

const lastTapped = () => (turn?.version === version() && !inPencil() && !board().dataset.dice ? turn.fields : {});

// The dice dialog's first-roll tick tells how many rolls are left. So does the last question, if it had the same dice.
on("htmx:config:request", "#ask-about", (link, event) => {
  const [{ dice, first }, last] = [link.closest("form"), lastTapped()];
  const unticked = first && last.rolls_left === "2";
  const left = first?.checked ? 2 : !unticked && last.dice === dice.value && last.rolls_left;
  if (left) event.detail.ctx.request.body.set("rolls_left", left);
});

// A dialog that was closed between two rolls opens where it was.
on("htmx:config:request", "#ask-coach", (_link, event) => {
  for (const field of Object.entries(lastTapped())) event.detail.ctx.request.body.set(...field);
});

// The server's sheet lacks what is in pencil, so its advice would be for boxes that are filled.
function check() {
  if (!$("#question")) return;
  if (inPencil()) tell($("#question").dataset.behind);
  // The server picked whose turn it is in ink.
  if (inPencil() && !$("#question").dice?.value) $("#question").seat.value = board().dataset.turn;
  if (inPencil() || $("#thinking")) askLater();
}
listen("htmx:after:settle", ({ task }) => dialog.contains(task.target) && check());

listen("yams:failed", ({ ctx: { sourceElement: form, request }, reason }) => {
  if (form === $("#question") && !request.signal?.aborted) tell(reason || form.dataset.offline);
});

listen("yams:board", ({ was, now, changed }) => {
  const form = $("#question");
  if (!form || !changed) return;
  const played = was.turn === form.seat.value && now.turn !== was.turn;
  if (played || (form.screen && !now.dice)) dialog.close();
  // Dice that land on the screen take the place of dice that nobody has begun to tap.
  else if (now.dice && form.dice?.value === "" && now.turn === form.seat.value) $("#ask-coach")?.click();
  else ask();
});

// The sheet may have changed while the dialog was loading.
function askAgainIfOutdated() {
  const form = $("#question");
  if (!form || Number(form.dataset.drawnAt) >= Number(board().dataset.version)) return;
  if (form.dice?.value || !$("#ask-coach")) ask();
  else $("#ask-coach").click();
}
listen("yams:dialog", askAgainIfOutdated);

on("click", "#hold-advice", ({ value: faces }) => {
  dialog.close();
  for (const hold of $$("#lying input")) {
    if (hold.checked !== faces.includes(hold.dataset.face)) hold.click();
    faces = faces.replace(hold.dataset.face, "");
  }
  $("#throw")?.focus();
});
