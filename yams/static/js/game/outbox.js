// Puts the forms of a game's page in the queue, and says what is waiting.
import { $, $$, DOUBLE_TAP, listen, on, parse, swap } from "../lib/dom.js";
import { board, showBoard, version } from "../live/board.js";
import { dialog, notice, warn } from "./dialog.js";
import { sweep } from "../live/link.js";
import { describe } from "./pencil.js";
import { add, amend, attach, drop, inked, items, undoLast, wake } from "../queue/queue.js";
import { all, atRisk } from "../queue/store.js";
import { say } from "../lib/notices.js";
import "./entry.js";

// In milliseconds.
const PATIENCE = 700;

const { game } = document.body.dataset;
const words = $("#queue-words").dataset;
const linkState = () => $("#link").dataset.state;
let watched = null; // {key, form}: the write whose dialog stays open for a moment, in case it is refused
let openedAfter; // the last write that waited when the dialog opened
let late = false;
let lateTimer = null;
let trouble = "";
let restingUntil = 0;

// While a pencilled entry is being changed, nothing further is inked on top of it.
attach({ game, version, show: showBoard, paused: () => dialog.open && Boolean($("form[data-amends]", dialog)) });
dialog.addEventListener("close", () => all(game)[0]?.sent || wake());

// What a write is, in words: the server's summary if the form has one, else what is on screen.
function labelOf(form, button) {
  const join = (...parts) => [...new Set(parts.filter(Boolean))].join(" · ");
  if (form.id === "undo") return join(button.textContent, $("#last").textContent);
  const summary = $("[data-summary]", form)?.dataset.summary;
  // A labelled button already says what the summary says.
  if (summary) return join(!$("[data-label]", form) && button.textContent, summary);
  const heading = $$(".heading p, .heading h2", form.closest("dialog") ?? form).map((part) => part.textContent);
  const picked = $$(":checked:enabled", form).map((one) => one.value && (one.labels?.[0] ?? one).textContent.trim());
  const typed = $$("input:not([type]):enabled", form).map((input) => input.value).filter(Boolean);
  return join(...(form.matches(".entry") ? heading : [button.textContent, ...heading]), ...picked, typed.join(", "));
}

// The second half of a double tap must not write again, nor land on what was under the dialog.
function rest() {
  restingUntil = Date.now() + DOUBLE_TAP;
  markResting();
  setTimeout(markResting, DOUBLE_TAP + 20);
}

function markResting() {
  for (const button of $$("#board form button")) button.ariaDisabled = Date.now() < restingUntil ? "true" : null;
}

on("submit", "#board form", (_form, event) => {
  if (Date.now() >= restingUntil) return;
  event.preventDefault();
  event.stopPropagation();
});

function closeDialogOf(form) {
  if (!dialog.contains(form)) return;
  dialog.close();
  rest();
}

// htmx reads the form, and the queue sends it.
on("htmx:config:request", "[data-write]", (form, event) => {
  const { sourceElement, request } = event.detail.ctx;
  if (sourceElement !== form) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const body = new URLSearchParams(request.body);
  const write = { body, label: labelOf(form, request.submitter ?? $("button", form)), pencil: describe(form) };
  if (form.id === "undo") undoLast(game, write);
  else if (!dialog.contains(form)) add({ ...write, game, url: request.action });
  else confirm(form, { ...write, game, url: request.action });
  rest();
});

function confirm(form, write) {
  const { amends } = form.dataset;
  const prompt = !amends && !all(game).length && linkState() !== "offline";
  // The writes that waited when the dialog opened were in view, so they do not make it stale.
  const base = { version: Number(write.body.get("version") || version()), after: openedAfter };
  const item = amends ? amend(amends, write) : add({ ...write, ...base });
  if (!item) return warn(words.inked);
  form.ariaBusy = "true";
  if (prompt) watched = { key: item.key, form };
  else closeDialogOf(form);
}

listen("yams:dialog", () => (openedAfter = all(game).at(-1)?.key));

listen("yams:answered", ({ item, status, html }) => {
  if (item.game !== game) return;
  const reply = parse(html);
  trouble = status === 200 || item.refusal ? "" : $("#refusal", reply).textContent;
  if (item.refusal && watched?.key === item.key && dialog.contains(watched.form)) handBack(item, $("dialog", reply));
  report();
});

// A refusal that comes at once goes back to the person who still has the dialog open.
function handBack(item, refilled) {
  const { form } = watched;
  watched = null;
  if (refilled || item.status === 422) drop(item.key);
  if (refilled) return swap(dialog, refilled.innerHTML, "innerHTML");
  closeDialogOf(form);
  if (item.status === 422) notice(`${words.refused.replace("{}", () => item.label)} ${item.refusal}`, true);
}

function stopWatching() {
  if (watched) closeDialogOf(watched.form);
  watched = null;
}

function turnLate() {
  late = true;
  if (!all(game)[0]?.refusal) sweep();
  stopWatching();
  report();
}

function report() {
  const queue = all(game);
  const count = items(game).length || Math.min(queue.length, 1);
  const waiting = late && count && (count === 1 ? words.one : words.many.replace("{}", count));
  const text = queue[0]?.refusal ? words.stopped : [waiting, trouble].filter(Boolean).join(" — ");
  say("queue", (count && text) || null, { lasting: true });
  say("storage", late && atRisk() ? words.unstored : null, { lasting: true });
}

listen("yams:queue", () => {
  const queue = all(game);
  if (!queue.some(({ key }) => key === watched?.key)) stopWatching();
  if (queue.length) lateTimer ??= setTimeout(turnLate, PATIENCE);
  else {
    clearTimeout(lateTimer);
    [lateTimer, late, trouble] = [null, false, ""];
  }
  report();
  queueMicrotask(markResting);
});

// The board names the last key written, which also answers a write whose own reply was lost.
listen("yams:board", ({ now, changed }) => {
  const ours = all(game).some(({ key }) => key === now.key);
  inked(game, now.key);
  // Someone else's change may have moved a button under the thumb.
  if (changed && !ours) rest();
  else markResting();
});

// The link watch finds the server again before the queue's next retry does.
let wasUp = true;
new MutationObserver(() => {
  const up = ["live", "polling", "gone"].includes(linkState());
  if (up && !wasUp && all(game).length) wake();
  wasUp = up;
}).observe($("#link"), { attributeFilter: ["data-state"] });

// Plain http has no service worker to open the sheet again without a network.
addEventListener("beforeunload", (event) => {
  if (!atRisk() && (isSecureContext || !all(game).some((item) => item.sent))) return;
  event.preventDefault();
  event.returnValue = true;
});

listen("yams:started", () => inked(game, board().dataset.key));
