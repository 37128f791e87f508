// The table view: it stays lit, and follows its table from sheet to sheet.
import { $, fetchText, listen, on, whenQueued } from "./common.js";
import { stayAwake } from "./awake.js";
import "./live.js";
import "./release.js";

// The sheets shown before this one. They are in the address, so a reload keeps them.
const trail = location.hash.slice(1).split(",").filter((path) => /^\/g\/\w+$/.test(path));
const here = location.pathname.replace(/\/table$/, "");

function show(game, earlier) {
  location.replace(`${game}/table${location.search}${earlier.length ? `#${earlier.slice(-3)}` : ""}`);
}

function follow() {
  const next = $("#board [data-follow]")?.pathname;
  if (next) show(next, [...trail.filter((path) => path !== next), here]);
}

// A deleted game has no banner, but the sheet before it knows where the table is.
async function goBack() {
  while ($("#link").dataset.state === "gone" && trail.length) {
    const earlier = trail.pop();
    if ((await fetchText(`${earlier}/board`)).status === 200) return show(earlier, trail);
  }
}

listen("yams:board", follow);
new MutationObserver(goBack).observe($("#link"), { attributeFilter: ["data-state"] });
follow();
stayAwake(true);
whenQueued(() => import("./queue.js"));

// This page has no dialog, so a link of the sheet reached by keyboard has nowhere to open.
on("click", "#sheet a", (_link, event) => {
  event.preventDefault();
  event.stopPropagation();
});
