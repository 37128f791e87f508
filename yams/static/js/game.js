// A game's page: what each tap opens.
import { $, hear, on, recall, remember } from "./common.js";
import { board } from "./board.js";
import { wake } from "./live.js";
import { dialog, notice, openDialog } from "./dialog.js";
import { afterWrite } from "./outbox.js";
import "./entry.js";

const { game, group } = document.body.dataset;

on("click", "button[data-box]", ({ dataset: { seat, box, column } }) => {
  const query = new URLSearchParams({ seat, box, ...(column && { column }) });
  afterWrite(() => openDialog(`${game}/entries/new?${query}`));
});

on("click", "a[data-dialog]", (link, event) => {
  event.preventDefault();
  const url = link.getAttribute("href");
  if (url.includes("/entries/")) afterWrite(() => openDialog(url));
  else openDialog(url);
});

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

hear("yams:board", ({ was, now }) => {
  if (now.key !== was.key && now.news && now.news !== $("#last").textContent) notice(now.news);
});

// A socket keeps the cookie that it opened with, and another tab may just have taken the pen.
if (window.BroadcastChannel) {
  const tabs = new BroadcastChannel(game);
  tabs.onmessage = () => board().dataset.role === "spectator" && wake();
  if (board().dataset.role === "scorekeeper") tabs.postMessage("");
}

remember("g", game.split("/").pop());
remember("group", group);

if (recall("phone")) import("./phone.js");
