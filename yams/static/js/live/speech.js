// Says entries and turns aloud, on a phone or on the big screen.
import { $, listen } from "../lib/dom.js";
import { askForTap, onTap } from "../lib/taps.js";

export const canSpeak = "speechSynthesis" in window;
let wanted = false;
let spoke = false; // on a tap, in this page: only then does iOS let it speak later

function say(text) {
  if (!wanted) return;
  const speech = new SpeechSynthesisUtterance(text.replaceAll(" · ", ", "));
  speech.lang = document.documentElement.lang;
  speechSynthesis.speak(speech);
}

function sayOnTap(text) {
  spoke = wanted;
  say(text);
  askForTap("tapSpeak", false);
}

// `moreToCome` is whether it is worth asking for the tap that speech needs.
export function setSpeaking(on, moreToCome) {
  wanted = canSpeak && Boolean(on);
  askForTap("tapSpeak", moreToCome && wanted && !spoke);
}

// For the tap that switches speech on or off.
export function switchSpeech(on) {
  setSpeaking(on, false);
  sayOnTap($("#board h1").textContent);
}

onTap(() => spoke || sayOnTap(""));
listen("yams:news", say);
