// Keeps a tournament's page current, and fits it on a big screen.
import { $, $$, listen } from "../lib/dom.js";
import { stayAwake } from "../lib/awake.js";
import { say } from "../lib/notices.js";
import { serverIsBusy } from "../lib/requests.js";
import { start } from "../lib/start.js";
import "../forms/page.js";

const POLL_EVERY = 4000; // milliseconds
const TURN_EVERY = 8000;

const poll = () => document.hidden || serverIsBusy() || htmx.trigger("#poller", "poll", {}, false);
setInterval(poll, POLL_EVERY);
document.addEventListener("visibilitychange", poll);

listen("yams:failed", ({ ctx, reason }) => {
  if (ctx.sourceElement.id !== "poller") return;
  // The tournament is gone. The server's page says so, and names nobody.
  if (reason && ctx.response.status === 404) location.reload();
  else say("poller", reason || $("#poller").dataset.offline, { lasting: true });
});

listen("htmx:after:request", ({ ctx }) => {
  if (ctx.response.headers.has("Yams") && ctx.response.status < 400) say("poller", null);
});

// A fold stays as its reader left it.
htmx.config.morphIgnore.push("open");

const spills = (part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1;
const cutsNames = (part) => $$(".whole", part).some((name) => name.scrollWidth > name.clientWidth);

// Nobody can scroll a television. Text is as large as fits, down to what a hall can read, and then takes pages.
function fit(part) {
  const unit = Math.min(innerWidth, innerHeight) / 100;
  const sizes = part.matches(".card *") ? [6, 5.2, 4.5, 3.9, 3.4, 3] : [8, 7, 6, 5, 4, 3, 2];
  for (const size of sizes) {
    part.style.setProperty("--size", `${Math.max(12, size * unit)}px`);
    if (!spills(part) && !cutsNames(part)) break;
  }
}

let turns = 0;

function showPage(part) {
  const step = part.clientWidth + parseFloat(getComputedStyle(part).columnGap);
  const pages = Math.ceil((part.scrollWidth - 1) / step);
  // The leaders come back at every other turn.
  const leaders = pages > 1 && $(".leaders", part);
  const page = leaders ? (turns % 2) * (1 + (Math.floor(turns / 2) % (pages - 1))) : turns % pages;
  part.scrollLeft = page * step;
  $(".turned", part.parentElement).textContent = pages > 1 ? `${page + 1} / ${pages}` : "";
}

const showPages = () => $$(".card .fitted").forEach(showPage);

function arrange() {
  $$(".fitted").forEach(fit);
  showPages();
}

if (document.body.matches(".screen")) {
  stayAwake(true);
  listen("htmx:after:swap", arrange);
  new ResizeObserver(arrange).observe($("#hall"));
  setInterval(() => {
    turns += 1;
    showPages();
  }, TURN_EVERY);
  arrange();
}

start();
