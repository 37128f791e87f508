// What one person chooses for their own phone.
import { $, $$, listen, on, parse } from "../lib/dom.js";
import { fetchText } from "../lib/requests.js";
import { load, store } from "../lib/storage.js";
import { stayAwake } from "../lib/awake.js";
import { board } from "../live/board.js";
import { mySeats } from "./seats.js";
import { canSpeak, setSpeaking, switchSpeech } from "../live/speech.js";
import { askForTap, onTap } from "../lib/taps.js";

// Firefox for Android has `vibrate`, and never vibrates.
const ABLE = { buzz: "vibrate" in navigator && !navigator.userAgent.includes("Firefox/"), awake: "wakeLock" in navigator, speak: canSpeak };
const { game } = document.body.dataset;
// `me` is the marked name, and `game` and `seat` are where it was last found.
let chosen = load("phone") ?? {};
let tapped = Boolean(navigator.userActivation?.hasBeenActive);

function choose(changes) {
  chosen = { ...chosen, ...changes };
  store("phone", chosen);
}

// The seat holds the mark through a change of name, and the name carries it into the next game.
function markedSeat() {
  const name = chosen.game === game ? $(`#p${chosen.seat}`) : $$("#sheet bdi[id]").find((one) => one.textContent === chosen.me);
  if (name && (chosen.game !== game || chosen.me !== name.textContent)) choose({ game, seat: name.id.slice(1), me: name.textContent });
  return name ? chosen.seat : "";
}

// The name may have been fixed in the earlier game after this phone last saw it.
async function catchUp() {
  if (!chosen.me || !chosen.game || chosen.game === game || board().dataset.seats) return;
  const { status, text } = await fetchText(`${chosen.game}/board`);
  if (status === 404) choose({ game: "" });
  const name = chosen.game !== game && $(`#p${chosen.seat}`, parse(text));
  if (name) choose({ me: name.textContent });
  apply();
}

const marked = () => (board().dataset.seats ? mySeats() : [markedSeat()].filter(Boolean));
const buzzes = () => chosen.buzz ?? marked().length > 0;
const playing = () => board().dataset.over === "false";

function apply() {
  for (const cell of $$("#board .me")) cell.classList.remove("me");
  for (const seat of marked()) {
    const head = $(`#p${seat}`)?.closest("th, [data-tab]");
    head?.classList.add("me");
    if (head?.cellIndex) for (const row of head.closest("table").rows) row.cells[head.cellIndex]?.classList.add("me");
  }
  stayAwake(Boolean(chosen.awake) && playing());
  askIfMuted();
}

function askIfMuted() {
  // The turn of a phone that writes for everyone only ever comes after a tap of its own.
  const writesAll = board().dataset.role === "scorekeeper" && !board().dataset.seats;
  const still = ABLE.buzz && buzzes() && marked().length > 0 && !tapped && !writesAll;
  setSpeaking(chosen.speak, playing());
  askForTap("tapBuzz", playing() && still);
}

onTap(() => {
  tapped = true;
  askIfMuted();
});

function fillIn() {
  if ($(`[data-close][data-me="${markedSeat() || "none"}"]`)) for (const button of $$("[data-me]")) button.hidden = Boolean(button.dataset.me);
  if (!$("[data-phone]")) return;
  for (const field of $$("[data-phone] input")) {
    if (field.type === "radio") {
      field.checked ||= field.value === markedSeat();
    } else {
      field.checked = Boolean(field.name === "buzz" ? buzzes() : chosen[field.name]);
      // What this browser cannot do keeps its room at the end, so that the dialog keeps its height.
      if (!ABLE[field.name]) Object.assign(field.parentElement.style, { visibility: "hidden", order: 1 });
    }
  }
}

on("change", "[data-phone]", (_form, { target }) => {
  choose(target.name === "me" ? { game, seat: target.value, me: "" } : { [target.name]: target.checked });
  if (target.name === "speak") switchSpeech(chosen.speak);
  apply();
  fillIn();
});

on("click", "[data-me]", ({ dataset }) => {
  choose({ game, seat: dataset.me, me: "" });
  apply();
});

listen("yams:board", ({ was, now }) => {
  if (ABLE.buzz && buzzes() && now.turn !== was.turn && marked().includes(now.turn)) navigator.vibrate([150, 80, 150]);
});
listen("yams:seats", apply);

listen("yams:dialog", fillIn);
catchUp();
