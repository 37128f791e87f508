// The rounds before those on the board. They load on scrolling and for printing, and stay through new boards.
import { $, $$, emit, listen, on, parse } from "../lib/dom.js";
import { fetchText } from "../lib/requests.js";
import { backoff } from "../lib/backoff.js";
import { board, served } from "./board.js";

const view = $("#socket").dataset.poll.split("?")[1]; // the language, and whether this is the table view
const watcher = new IntersectionObserver((seen) => seen.at(-1).isIntersecting && loadMore());

let wanted = Infinity; // how many rounds may be left out
let held = null; // the stamp of the board that the loaded rows belong with
let loading = false;
let failures = 0;
let retry = null;
let before = {}; // what was on screen before the latest board

const leftOut = (within = document) => Number($(".gap", within)?.dataset.gap ?? 0);
const skipped = () => Number($("#recent")?.dataset.skipped ?? 0);
const loaded = () => $("#earlier[hx-morph-skip]");
const stamp = () => `${skipped()} ${$("#recent")?.dataset.revised} ${board().dataset.role}`;
const numberOf = (row) => parseInt(row.cells[0].textContent);
const rows = () => $$("#sheet tbody tr").filter(numberOf);
const rowOf = (number) => rows().find((row) => numberOf(row) === number);
const playing = () => board().dataset.over === "false";

// Returns a function that scrolls the first round in view back to where it is now.
function bookmark() {
  const top = $("#sheet").getBoundingClientRect().top;
  const first = playing() && rows().find((row) => row.getBoundingClientRect().bottom > top);
  if (!first) return () => {};
  const [number, offset] = [numberOf(first), first.getBoundingClientRect().top - top];
  return () => {
    const row = rowOf(number);
    if (row) $("#sheet").scrollTop += row.getBoundingClientRect().top - $("#sheet").getBoundingClientRect().top - offset;
  };
}

function watch() {
  watcher.disconnect();
  if ($(".gap")) watcher.observe($(".gap"));
}

// The pencil is rubbed out before this change to the rows, and drawn again after it.
function change(edit) {
  const [earlier, scrollBack] = [$("#earlier"), bookmark()];
  const focused = earlier.contains(document.activeElement) && document.activeElement.closest("tr");
  const number = focused && (numberOf(focused) || leftOut());
  emit("yams:rows-leaving");
  earlier.toggleAttribute("hx-morph-skip", true);
  edit(earlier);
  htmx.process(earlier);
  emit("yams:rows");
  scrollBack();
  if (focused && !focused.isConnected) rowOf(number)?.querySelector("a")?.focus({ preventScroll: true });
  watch();
}

const outdated = () => $("#earlier") && wanted < skipped() && (held !== stamp() || wanted < leftOut());

// Yields the address of each page of rounds that it needs, and is given its text.
function* update() {
  const [started, pages] = [stamp(), parse("")];
  const afresh = held !== started;
  for (let count = afresh ? skipped() : leftOut(); count > wanted; count = leftOut(pages)) {
    const text = yield `${$("#recent").dataset.pages}?upto=${count}&${view}`;
    if (stamp() !== started || !outdated()) return;
    $(".gap", pages)?.remove();
    pages.prepend(parse(text));
  }
  held = started;
  wanted = leftOut(pages);
  change((earlier) => {
    $(".gap", earlier)?.remove();
    earlier[afresh ? "replaceChildren" : "prepend"](pages);
  });
}

async function load() {
  if (loading || !outdated()) return;
  clearTimeout(retry);
  loading = true;
  const steps = update();
  let step = steps.next();
  while (!step.done) {
    const { status, text } = await fetchText(step.value);
    if (status !== 200) break;
    step = steps.next(text);
  }
  loading = false;
  failures = step.done ? 0 : failures + 1;
  if (step.done) load();
  else retry = setTimeout(load, backoff(failures, { first: 1000, most: 15000 }));
}

// A finished sheet is read from its top, so it loads whole.
function loadMore() {
  if (leftOut()) wanted = Math.min(wanted, playing() ? leftOut() - 1 : 0);
  load();
}

// The browser prints as soon as this returns, so these requests cannot be asynchronous.
// If one fails, the paper says which rounds it lacks.
addEventListener("beforeprint", () => {
  wanted = 0;
  if (!outdated() || $("#link").dataset.state === "offline") return;
  const steps = update();
  for (let step = steps.next(); !step.done; ) {
    const request = new XMLHttpRequest();
    request.open("GET", step.value, false);
    request.setRequestHeader("HX-Request", "true");
    try {
      request.send();
    } catch {
      return;
    }
    if (request.status !== 200 || !request.getResponseHeader("Yams")) return;
    step = steps.next(request.responseText);
  }
});

// Until they are loaded again, the rounds that left the board are those of the board before.
function carryOver() {
  const left = $$("#recent > tr", parse(before.html));
  const end = left.findIndex((row) => numberOf(row) > skipped());
  wanted = Math.min(wanted, before.skipped);
  change((earlier) => earlier.append(...(end < 0 ? left : left.slice(0, end))));
}

function remember() {
  const sheet = $("#sheet");
  const reading = sheet.scrollTop + sheet.clientHeight <= sheet.scrollHeight - 40;
  before = { ...before, reading, scrollBack: bookmark(), skipped: skipped() };
}

listen("htmx:before:swap", ({ tasks: [task] }, event) => task?.target === board() && $("#earlier") && !event.defaultPrevented && remember());

listen("yams:board", ({ changed }) => {
  if (!$("#earlier")) [wanted, held] = [Infinity, null];
  else if (skipped() > before.skipped && (before.reading || loaded())) carryOver();
  else if (skipped() < before.skipped && loaded()) dropRepeats();
  if (changed && held === stamp()) $("#earlier .new")?.classList.remove("new");
  if (before.reading) before.scrollBack();
  before = { html: served.board };
  watch();
  load();
});

// After an undo or an erasure, the board may again hold rounds that were loaded here.
function dropRepeats() {
  wanted = Math.min(wanted, skipped() - 1);
  change((earlier) => {
    const first = [...earlier.rows].findIndex((row) => numberOf(row) > skipped());
    if (first >= 0) for (const row of [...earlier.rows].slice(first)) row.remove();
  });
}

listen("yams:link", load);
on("click", ".gap a", (_link, event) => {
  event.preventDefault();
  loadMore();
});

before.html = served.board;
watch();
