// The coach's dialog: tapped dice, and an answer that is never about other dice or an older sheet.
import { $, $$, create, listen, on } from "../lib/dom.js";
import { board } from "../live/board.js";
import { dialog, markEdited } from "../game/dialog.js";
import "../game/entry.js";

const THINKING = 1000; // milliseconds between two questions while the coach thinks
let timer;

const ask = () => $("#question") && htmx.trigger($("#question"), "retry", {}, false);
const inPencil = () => Boolean($("#last.pencil"));

function tell(text) {
  $("#advice").replaceChildren(create("p", { className: "warning", textContent: text }));
}

function askLater() {
  clearTimeout(timer);
  timer = setTimeout(ask, THINKING);
}

on("input", "#question", (form) => {
  const { dice } = form;
  dice.value = dice.value.replace(/[^1-6]/g, "").slice(0, 5);
  $$(".roll .die", form).forEach((die, place) => (die.className = `die d${dice.value[place] ?? 0}`));
  const [faces, full] = [$(".faces", form), dice.value.length === 5];
  if (full && faces.contains(document.activeElement)) dice.focus();
  faces.hidden = full;
  $("#advice").replaceChildren();
  markEdited();
});

// Until there are five dice, the question is what to expect before rolling.
on("htmx:config:request", "#question", (form, event) => {
  if (form.dice?.value.length < 5) for (const name of ["dice", "rolls_left"]) event.detail.ctx.request.body.delete(name);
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
