// What one person chooses for their own phone. Loaded only once something is chosen.
import { $, $$, listen, store, on, load } from "./common.js";
import { stayAwake } from "./awake.js";
import { board } from "./board.js";

const ABLE = { buzz: "vibrate" in navigator, awake: "wakeLock" in navigator, speak: "speechSynthesis" in window };
let chosen = load("phone") ?? {};

// By name, so that the choice carries into the next game.
const myName = () => $$("#sheet bdi[id]").find((name) => name.textContent === chosen.me);

function apply() {
  for (const marked of $$("#board .me")) marked.classList.remove("me");
  const head = myName()?.closest("th, [data-tab]");
  head?.classList.add("me");
  if (head?.cellIndex) for (const row of head.closest("table").rows) row.cells[head.cellIndex].classList.add("me");
  stayAwake(Boolean(chosen.awake) && board().dataset.over === "false");
}

function fillIn() {
  if (!$("[data-phone]")) return;
  for (const field of $$("[data-phone] input")) {
    if (field.type === "radio") {
      field.checked ||= field.value === chosen.me;
    } else {
      field.checked = Boolean(chosen[field.name]);
      field.parentElement.hidden = !ABLE[field.name];
    }
  }
  $("[data-phone]").dataset.phone = "ready";
}

on("change", "[data-phone]", (form, { target }) => {
  if (target.name === "me" && target.value && !chosen.me) form.buzz.checked = ABLE.buzz;
  chosen = Object.fromEntries(new FormData(form));
  store("phone", chosen);
  apply();
  // Phones only speak later if they first did so on a tap.
  if (target.name === "speak") say($("#board h1").textContent);
});

function say(text) {
  if (!chosen.speak || !ABLE.speak) return;
  const speech = new SpeechSynthesisUtterance(text.replaceAll(" · ", ", "));
  speech.lang = document.documentElement.lang;
  speechSynthesis.speak(speech);
}

listen("yams:news", say);
listen("yams:board", ({ was, now }) => {
  apply();
  if (chosen.buzz && now.turn !== was.turn && myName()?.id === `p${now.turn}`) navigator.vibrate?.([150, 80, 150]);
});

listen("yams:dialog", fillIn);
fillIn();
apply();
