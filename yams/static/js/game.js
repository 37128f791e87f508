// A game's page.
import { $, listen, load, whenQueued } from "./common.js";
import { board } from "./board.js";
import { wake } from "./live.js";
import { notice } from "./dialog.js";
import "./pen.js";
import "./release.js";

const { game } = document.body.dataset;

// A spectator loads the scripts for writing only on getting the pen or a seat, or if writes still wait here.
const loadWriting = () => import("./outbox.js");
whenQueued(loadWriting);
// A page kept on the phone may have been served before the pen came to it.
if (board().dataset.role !== "spectator") loadWriting();

listen("yams:board", ({ was, now }) => {
  if (now.role !== "spectator") loadWriting();
  if (now.seats) import("./seats.js");
  if (now.key !== was.key && now.news && !("quiet" in now) && now.news !== $("#last").textContent) notice(now.news);
});

// A button's script is loaded as soon as the button is on the page, to be ready for its first tap.
function loadButtonScripts() {
  if ($("[data-leaves]")) import("./leaving.js");
  if ($("#ask-coach")) import("./advice.js");
}
for (const type of ["yams:board", "yams:dialog", "htmx:after:settle"]) listen(type, loadButtonScripts);
loadButtonScripts();

// A socket keeps the cookie that it opened with, and another tab may just have taken the pen.
if (window.BroadcastChannel) {
  const tabs = new BroadcastChannel(game);
  tabs.onmessage = () => board().dataset.role === "spectator" && wake();
  if (board().dataset.role !== "spectator") tabs.postMessage("");
}

if (board().dataset.seats) import("./seats.js");
if (load("phone")) import("./phone.js");

// A spectator has nothing to write, so keeping the sheet on the phone waits until the page has settled.
if (navigator.serviceWorker) setTimeout(() => import("./keep.js").catch(() => {}), board().dataset.role === "spectator" ? 3000 : 0);

if (navigator.standalone && navigator.maxTouchPoints) import("./downloads.js");
