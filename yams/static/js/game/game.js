// What every game's page has. Listeners run in the order of these imports.
import { $, listen } from "../lib/dom.js";
import { board } from "../live/board.js";
import { wake } from "../live/link.js";
import { notice } from "./dialog.js";
import "./colours.js";
import "./pen.js";
import "./outbox.js";
import "./seats.js";
import "./phone.js";
import "../forms/fields.js";
import "../forms/names.js";
import "../forms/players.js";
import "../lib/downloads.js";
import "../lib/leaving.js";
import "../lib/sharing.js";
import "../live/moments.js";
import "../live/release.js";
import "../offline/caching.js";

listen("yams:board", ({ was, now }) => {
  if (now.key !== was.key && now.news && !("quiet" in now) && now.news !== $("#last").textContent) notice(now.news);
});

// A socket keeps the cookie that it opened with, and another tab may just have taken the pen.
const tabs = new BroadcastChannel(document.body.dataset.game);
tabs.onmessage = () => board().dataset.role === "spectator" && wake();
if (board().dataset.role !== "spectator") tabs.postMessage("");
