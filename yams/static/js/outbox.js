// A confirmed write is kept on the phone, and sent again under its key until it is answered.
import { $, $$, fetchText, listen, load, on, parse, store, swap } from "./common.js";
import { board, showBoard, version } from "./board.js";
import { dialog, notice, words } from "./dialog.js";
import { sweep } from "./live.js";

// In milliseconds.
const PATIENCE = 700;
const RETRY = 1000;
const DOUBLE_TAP = 600;

const storageKey = `outbox:${document.body.dataset.game}`;
let waiting = null; // with the writes confirmed since, in `behind`
let trouble = "";
let held = null;
let restingUntil = 0;

// The write under way, which an earlier page or another tab may have left.
function underWay() {
  if (!waiting && (waiting = load(storageKey))) send(waiting);
  return waiting;
}

// Runs now, or once the write under way is acknowledged.
export function afterWrite(action) {
  if (!underWay()) return action();
  held = action;
  if (waiting.late) showWaiting();
}

export const openDialog = (url) => htmx.ajax("GET", url, { target: dialog });

// An entry's dialog waits for the write under way, and then comes from those fetched ahead.
listen("htmx:before:request", ({ ctx }, event) => {
  const [path, query = ""] = ctx.request.action.split("?");
  if (!path.includes("/entries/") || ctx.target !== dialog || ctx.sourceElement.hasAttribute("hx-include")) return;
  if (underWay()) {
    event.preventDefault();
    return afterWrite(() => openDialog(ctx.request.action));
  }
  const ready = path.endsWith("/new") && $$(`#ahead [data-version="${version()}"] > template`).find((one) => one.dataset.query === query);
  if (ready) ctx.fetch = async () => new Response(ready.innerHTML, { headers: { Yams: 1 } });
});

// `about` says what was being written.
async function receive({ status, text }, about) {
  const reply = parse(text);
  if ($("#board", reply)) await showBoard($("#board", reply).outerHTML);
  if ($("dialog", reply)) return swap(dialog, $("dialog", reply).innerHTML, "innerHTML");
  if (status === 200) return;
  dialog.close();
  notice(`${words.refused.replace("{}", () => about)} ${$("#refusal", reply).textContent}`, true);
}

function showWaiting() {
  const parts = waiting ? [words.waiting.replace("{}", () => waiting.about), trouble, (held || waiting.behind.length) && words.held] : [];
  $("#waiting").textContent = parts.filter(Boolean).join(" — ");
}

function finish() {
  if (load(storageKey)?.key === waiting.key) store(storageKey, null);
  const next = held;
  waiting = held = null;
  trouble = "";
  showWaiting();
  rest();
  return next;
}

function acknowledge() {
  if ($("form[aria-busy]", dialog)) dialog.close();
  const [next, ...behind] = waiting.behind;
  // A banner may have raised the version just before this write.
  const made = board().dataset.key === waiting.key ? version() : waiting.version + 1;
  const action = finish();
  if (next) begin({ ...next, version: next.version ?? made, behind });
  if (action) afterWrite(action);
}

async function attempt(write) {
  if (waiting !== write) return;
  // Tries overlap, so that one that hangs holds nothing up.
  setTimeout(attempt, RETRY, write);
  const body = new URLSearchParams(write.body);
  body.set("key", write.key);
  body.set("version", write.version);
  const reply = await fetchText(write.url, body);
  const parts = parse(reply.text);
  // Anything else, such as a proxy's error page, is no answer.
  const saved = reply.status === 200 && $("#board", parts);
  const refusal = $("#refusal", parts);
  if (saved) await receive(reply);
  if (waiting !== write) return;
  if (saved) return acknowledge();
  // A 400 is a request that was cut on its way.
  if (refusal && reply.status > 400 && reply.status < 500) {
    finish();
    return receive(reply, [write, ...write.behind].map(({ about }) => about).join(" + "));
  }
  trouble = refusal?.textContent ?? "";
  if (write.late) showWaiting();
}

function send(write) {
  attempt(write);
  setTimeout(() => {
    if (waiting !== write) return;
    write.late = true;
    sweep();
    if ($("form[aria-busy]", dialog)) dialog.close();
    showWaiting();
  }, PATIENCE);
}

// What a write is, in words: the server's summary if the form has one, else what is on screen.
function describe(form, button) {
  const join = (...parts) => parts.filter(Boolean).join(" · ");
  if (form.id === "undo") return join(button.textContent, $("#last").textContent);
  const summary = $("[data-summary]", form)?.dataset.summary;
  // A labelled button already says what the summary says.
  if (summary) return join(!$("[data-label]", form) && button.textContent, summary);
  const heading = $$(".heading p, .heading h2", form.closest("dialog") ?? form).map((part) => part.textContent);
  const typed = $$("input:not([type]):enabled", form).map((input) => input.value);
  const picked = $$(":checked:enabled", form).map((one) => one.value && (one.labels?.[0] ?? one).textContent);
  return join(button.textContent, ...heading, ...picked, ...typed);
}

// The second half of a double tap must not undo again, nor land on what was under the dialog.
function rest() {
  restingUntil = Date.now() + DOUBLE_TAP;
  markResting();
  setTimeout(markResting, DOUBLE_TAP + 20);
}

function markResting() {
  for (const button of $$("#board form button")) button.ariaDisabled = Date.now() < restingUntil ? "true" : null;
}

function begin(write) {
  waiting = write;
  store(storageKey, write);
  send(write);
}

on("submit", "#board form", (_form, event) => {
  if (Date.now() >= restingUntil) return;
  event.preventDefault();
  event.stopPropagation();
});

// htmx reads the form, and the outbox sends it.
on("htmx:config:request", "[data-write]", (form, event) => {
  const { sourceElement, request } = event.detail.ctx;
  if (sourceElement !== form) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const body = new URLSearchParams(request.body);
  const write = {
    url: request.action,
    body: String(body),
    key: crypto.getRandomValues(new Uint32Array(4)).reduce((text, n) => text + n.toString(36), ""),
    version: Number(body.get("version") ?? version()),
    about: describe(form, request.submitter ?? $("button", form)),
    behind: [],
  };
  if (!underWay()) {
    if (dialog.contains(form)) form.ariaBusy = "true";
    return begin(write);
  }
  // The same write again is impatience, and a late Undo would remove something else than it names.
  if ([waiting, ...waiting.behind].some(({ about }) => about === write.about)) return;
  if (form.id === "undo") return notice(words.undo);
  dialog.close();
  // Our own writes do not make it stale: it takes the version that they leave.
  if (write.version >= waiting.version) write.version = null;
  waiting.behind.push(write);
  store(storageKey, waiting);
  if (waiting.late) showWaiting();
});

// The board names the last key written, which answers a write whose own reply was lost.
listen("yams:board", ({ now, changed }) => {
  if (waiting?.key === now.key) acknowledge();
  else if (changed) rest();
  else markResting();
});

underWay();
