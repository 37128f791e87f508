// What the server has sent to this page, before scripts draw on it. keep.js stores it on the phone.
import { $, emit, listen } from "./common.js";

// In milliseconds. A spectator has nothing to write, so the first visit comes first.
const SPECTATORS_WAIT = 3000;

export const served = { page: document.documentElement.outerHTML, board: $("#board").outerHTML };
let arriving;

listen("htmx:before:swap", ({ tasks: [task] }) => {
  if (task?.target === $("#board")) arriving = $("#board", task.fragment)?.outerHTML;
});

// Boards that the page turns away do not get this far.
listen("yams:board", () => {
  served.board = arriving;
  emit("yams:served");
});

// Without a network the import fails, and the sheet that was kept before stays.
const keep = () => import("./keep.js").catch(() => {});
if (navigator.serviceWorker) setTimeout(keep, $("#board").dataset.role === "spectator" ? SPECTATORS_WAIT : 0);
