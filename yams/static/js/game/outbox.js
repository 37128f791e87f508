// Puts the forms of a game's page in the queue, and says what is waiting.
import { $, $$, listen, on, parse, swap } from "../lib/dom.js";
import { cooldown } from "../lib/double-tap.js";
import { board, showBoard, version } from "../live/board.js";
import { dialog, notice, warn } from "./dialog.js";
import { linkState, sweep } from "../live/link.js";
import { describe, inWords } from "./pencil.js";
import { add, amend, attach, drop, inked, isPart, items, lastToFollow, undoLast, wake } from "../queue/queue.js";
import { all, atRisk } from "../queue/store.js";
import { say } from "../lib/notices.js";
import "./entry.js";

// Milliseconds after which a write is shown as waiting. What becomes of it does not depend on this.
const SLOW = 700;

const { game } = document.body.dataset;
const words = $("#queue-words").dataset;
let awaited = null; // the key of the write whose author is still there to take a refusal back
let openedAfter; // the last write that waited when the dialog opened
let late = false;
let lateTimer = null;
let trouble = "";

// While a pencilled entry is being changed, nothing further is inked on top of it.
const paused = () => dialog.open && Boolean($("form[data-amends]", dialog));
attach({ game, version, paused, show: showBoard, over: () => Boolean($("#play-on")) });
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
const pauseBoard = cooldown("#board form button");

function closeBusyDialog() {
  if (!dialog.open || !$("form[data-write][aria-busy]", dialog)) return;
  dialog.close();
  pauseBoard();
}

// htmx reads the form, and the queue sends it.
on("htmx:config:request", "[data-write]", (form, event) => {
  const { sourceElement, request } = event.detail.ctx;
  if (sourceElement !== form) return;
  event.preventDefault();
  if (form.ariaBusy) return;
  const body = new URLSearchParams(request.body);
  const write = { body, label: inWords(form) || labelOf(form, request.submitter ?? $("button", form)), pencil: describe(form) };
  if (form.id === "undo") undoLast(game, write);
  else if (!dialog.contains(form)) add({ ...write, game, url: request.action });
  else confirm(form, { ...write, game, url: request.action });
  pauseBoard();
});

function confirm(form, write) {
  const { amends } = form.dataset;
  const alone = !amends && !all(game).length && linkState() !== "offline";
  // The writes that waited when the dialog opened were in view, so they do not make it stale.
  const base = { version: Number(write.body.get("version") || version()), after: openedAfter };
  const item = amends ? amend(amends, write) : add({ ...write, ...base });
  if (!item) return warn(words.inked);
  form.ariaBusy = "true";
  awaited = alone ? item.key : null;
  if (!alone) closeBusyDialog();
}

listen("yams:dialog", () => {
  openedAfter = lastToFollow(game);
  awaited = null;
});
listen("yams:link", (state) => state === "offline" && (awaited = null));

listen("yams:answered", ({ item, status, html }) => {
  if (item.game !== game) return;
  const reply = parse(html);
  trouble = status === 200 || item.refusal ? "" : $("#refusal", reply).textContent;
  if (item.refusal && item.key === awaited) handBack(item, $("dialog", reply));
  report();
});

// A refusal goes back to its dialog, unless its author has gone on to something else or lost the link.
function handBack(item, refilled) {
  awaited = null;
  if (refilled) {
    $("form[aria-busy]", dialog)?.removeAttribute("aria-busy"); // so that the dialog stays open
    drop(item.key);
    return swap(dialog, refilled.innerHTML, "innerHTML");
  }
  closeBusyDialog();
  if (item.status === 422 || isPart(item)) leaveOut(item);
}

function leaveOut(item) {
  drop(item.key);
  notice(`${words.refused.replace("{}", () => item.label)} ${item.refusal}`, true);
}

function turnLate() {
  late = true;
  if (!all(game)[0]?.refusal) sweep();
  closeBusyDialog();
  report();
}

function report() {
  const queue = all(game);
  const count = items(game).length || Math.min(queue.length, 1);
  const waiting = late && count && (count === 1 ? words.one : words.many.replace("{}", count));
  // A refused entry has its own panel, which also counts those that wait behind it.
  const text = !queue[0]?.refusal && [waiting, trouble].filter(Boolean).join(" — ");
  say("queue", (count && text) || null, { lasting: true });
  say("storage", late && atRisk() ? words.unstored : null, { lasting: true });
}

listen("yams:queue", () => {
  const queue = all(game);
  if (queue.length !== 1) {
    awaited = null;
    closeBusyDialog();
  }
  if (queue.length) lateTimer ??= setTimeout(turnLate, SLOW);
  else {
    clearTimeout(lateTimer);
    [lateTimer, late, trouble] = [null, false, ""];
  }
  // A part is for one round only, so a refused one must not hold up its player's next.
  if (queue[0]?.refusal && isPart(queue[0]) && queue[0].key !== awaited) return leaveOut(queue[0]);
  report();
});

// The board names the last key written, which also answers a write whose own reply was lost.
listen("yams:board", ({ now, changed }) => {
  const ours = all(game).some(({ key }) => key === now.key);
  inked(game, now.key);
  // Someone else's change may have moved a button under the thumb.
  if (changed && !ours) pauseBoard();
});

// Plain http has no service worker to open the sheet again without a network.
addEventListener("beforeunload", (event) => {
  if (!atRisk() && (isSecureContext || !all(game).some((item) => item.sent))) return;
  event.preventDefault();
  event.returnValue = true;
});

listen("yams:started", () => inked(game, board().dataset.key));
