// Keeps tonight's tables and standings current, and fits them on a big screen.
import { $, listen } from "../lib/dom.js";
import { stayAwake } from "../lib/awake.js";
import { say } from "../lib/notices.js";
import { start } from "../lib/start.js";
import "../forms/page.js";

const EVERY = 4000; // milliseconds
const onBigScreen = document.body.matches(".screen");

const poll = () => document.hidden || htmx.trigger("#tonight", "poll", {}, false);
setInterval(poll, EVERY);
document.addEventListener("visibilitychange", poll);

listen("yams:failed", ({ ctx, reason }) => {
  if (ctx.sourceElement.id !== "tonight") return;
  // The group is gone, or this phone is no longer a member. The server's page says which, and names nobody.
  if (reason && [403, 404].includes(ctx.response.status)) location.reload();
  else say("tonight", reason || $("#tonight").dataset.offline, { lasting: true });
});

// The server sends the list of names folded, and a reader may have it open.
let unfolded = false;
listen("htmx:after:request", ({ ctx }) => {
  unfolded = $("#by-name")?.open;
  if (ctx.response.headers.has("Yams") && ctx.response.status < 400) say("tonight", null);
});
listen("htmx:after:swap", () => unfolded && $("#by-name")?.setAttribute("open", ""));

// Nobody can scroll a television, so the text is as large as still fits.
function fit() {
  const main = $("main");
  for (let size = innerHeight / 20; size >= 7; size *= 0.94) {
    main.style.setProperty("--size", `${size}px`);
    if (main.scrollHeight <= main.clientHeight) break;
  }
}

if (onBigScreen) {
  stayAwake(true);
  listen("htmx:after:swap", fit);
  addEventListener("resize", fit);
  fit();
}

start();
