// The big screen: it stays lit, and follows its table from sheet to sheet.
import { $, listen, on } from "../lib/dom.js";
import { fetchText } from "../lib/requests.js";
import { load, store } from "../lib/storage.js";
import { stayAwake } from "../lib/awake.js";
import { board, showBoard } from "../live/board.js";
import { reconnect } from "../live/link.js";
import { canSpeak, setSpeaking, switchSpeech } from "../live/speech.js";
import { start } from "../lib/start.js";
import "../live/release.js";
import "../live/moments.js";
import "../queue/queue.js";

const RETRY = 2000; // milliseconds

// The sheets shown before this one. They are in the address, so a reload keeps them.
let trail = location.hash.slice(1).split(",").filter((path) => /^\/g\/\w+$/.test(path));
let moving = false;

const here = () => location.pathname.replace(/\/table$/, "");

// The document stays, because a new one would need a tap before it may speak or keep the screen lit.
async function show(game, earlier) {
  const address = `${game}/table${location.search}`;
  const { status, text } = await fetchText(address);
  if (status !== 200) return status;
  const page = new DOMParser().parseFromString(text, "text/html");
  trail = earlier.slice(-3);
  history.replaceState(null, "", trail.length ? `${address}#${trail}` : address);
  document.title = page.title;
  for (const part of [".join .qr", "#leave"]) $(part).replaceWith($(part, page));
  for (const { name, value } of $("#socket", page).attributes) $("#socket").setAttribute(name, value);
  reconnect();
  // A morph would keep the parts of the old game that load by themselves, such as its chart.
  board().replaceChildren($("#sheet", page).cloneNode());
  await showBoard($("#board", page).outerHTML, true);
  return status;
}

// A deleted game has no banner, but the sheet before it knows where the table is.
function destination() {
  if ($("#link").dataset.state === "gone") return [trail.at(-1), trail.slice(0, -1)];
  const next = $("#board [data-follow]")?.pathname;
  return [next, [...trail.filter((path) => path !== next), here()]];
}

async function follow() {
  const [game, earlier] = destination();
  if (moving || !game) return;
  moving = true;
  const status = await show(game, earlier).finally(() => (moving = false));
  const skipped = status === 404 && trail.includes(game);
  if (skipped) trail = trail.filter((path) => path !== game);
  setTimeout(follow, status === 200 || skipped ? 0 : RETRY);
}

listen("yams:board", follow);
listen("yams:link", follow);
follow();
stayAwake(true);

// Speech is one choice for this device, shared with "On this phone".
const speak = $("#speak");
speak.parentElement.hidden = !canSpeak;
speak.checked = Boolean(load("phone")?.speak);
setSpeaking(speak.checked, true);
speak.addEventListener("change", () => {
  store("phone", { ...load("phone"), speak: speak.checked });
  switchSpeech(speak.checked);
});

// This page has no dialog, so the link of the coach's chances has nowhere to open.
on("click", "#sheet a", (_link, event) => {
  event.preventDefault();
  event.stopPropagation();
});

start();
