import { backoff } from "./backoff.js";

export const DOUBLE_TAP = 600; // milliseconds within which a second tap is taken for a slip

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

// Listens on the document, since the board and the dialog are replaced under their listeners.
// It listens in the capture phase, so that a form is tidied before htmx reads it.
export function on(type, selector, handler) {
  const listener = (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  };
  document.addEventListener(type, listener, true);
}

export const emit = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));
export const listen = (type, handler) => document.addEventListener(type, (event) => handler(event.detail, event));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// Scrolls as little as it takes. Where not everything fits, the last one wins.
export const reveal = (...parts) => parts.forEach((part) => part?.scrollIntoView({ block: "nearest" }));

// A browser does not scroll to a choice that keys have reached while a part of it shows.
on("focusin", ":is(.pick, .tick) :focus-visible", (input) => reveal(input.parentElement));

// A refusal is shown with the fields that it is about.
export function showRefusal(within) {
  const refusal = $("#refusal", within);
  if (refusal) reveal($("[aria-invalid]", within) ?? refusal.closest("fieldset"), refusal);
}

export const swap = (target, text, how) => htmx.swap({ sourceElement: target, target, text, swap: how });

const NO_REPLY = { status: 0, text: "" };

// For requests whose tries overlap. The status is 0 if no reply of ours came in time.
export async function fetchText(url, body, timeout = 8000) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), timeout);
  try {
    const method = body ? "POST" : "GET";
    // Through the cache, a request would queue behind a hanging one for the same address.
    const reply = await fetch(url, { method, body, cache: "no-store", headers: { "HX-Request": "true" }, signal: limit.signal });
    return reply.headers.has("Yams") ? { status: reply.status, text: await reply.text() } : NO_REPLY;
  } catch {
    return NO_REPLY;
  } finally {
    clearTimeout(timer);
  }
}

const failures = new WeakMap(); // in a row, for each element
const retries = new Map(); // the timer of each element that will ask again

function retry(element) {
  clearTimeout(retries.get(element));
  retries.delete(element);
  if (element.isConnected) htmx.trigger(element, "retry", {}, false);
}

const retryAll = () => [...retries.keys()].forEach(retry);
addEventListener("online", retryAll);
listen("pointerdown", retryAll);
listen("yams:link", (state) => (state === "live" || state === "polling") && retryAll());

// htmx swaps in any reply. Refusals, and pages that are not ours, are reported as failures instead.
function fail(ctx, reason) {
  const element = ctx.sourceElement;
  emit("yams:failed", { ctx, reason });
  if (reason) return;
  failures.set(element, (failures.get(element) ?? 0) + 1);
  clearTimeout(retries.get(element));
  retries.set(element, setTimeout(retry, backoff(failures.get(element), { first: 1000, most: 15000 }), element));
}

listen("htmx:error", ({ ctx }) => ctx && fail(ctx));
listen("htmx:after:request", ({ ctx }, event) => {
  const ours = ctx.response.headers.has("Yams");
  if (ours && ctx.response.status < 400) return failures.delete(ctx.sourceElement);
  event.preventDefault();
  fail(ctx, ours && ctx.response.status < 500 && $("#refusal", parse(ctx.text))?.textContent);
});

// A tap that waits for the server shows it.
const waiting = new Map(); // the latest request of each link or button

export function beginWait(tapped, request) {
  waiting.set(tapped, request);
  tapped.ariaBusy = "true";
}

export function endWait(request) {
  for (const [tapped, latest] of waiting) {
    if (latest !== request) continue;
    waiting.delete(tapped);
    tapped.ariaBusy = null;
  }
}

listen("htmx:before:request", ({ ctx }) => {
  const event = ctx.sourceEvent;
  const tapped = event?.submitter ?? (event?.type === "click" && event.target.closest("a, button"));
  if (tapped) beginWait(tapped, ctx);
});
listen("htmx:finally:request", ({ ctx }) => endWait(ctx));

// Storage can be full or forbidden, and the page must work all the same.
export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function store(name, value) {
  try {
    if (value) localStorage.setItem(name, JSON.stringify(value));
    else localStorage.removeItem(name);
  } catch {}
}

export function storedNames() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

// Runs once writes are waiting on this phone, so that other visitors never load the queue.
export function whenQueued(action) {
  const check = () => storedNames().some((name) => /^(queue|outbox):/.test(name)) && action();
  addEventListener("storage", check);
  check();
}

// Puts an id at the head of a short list in storage.
export const addToList = (list, id) => store(list, [...new Set([id, ...(load(list) ?? [])])].slice(0, 20));

// A game is dated in its table's time zone.
on("submit", "form", ({ zone }) => zone && (zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone));

// A sheet may have one request for all its buttons, which keeps the board small. This says which was
// tapped. It is here because htmx answers taps before a slow network has brought the other scripts.
on("htmx:config:request", "#sheet", (sheet, { detail: { ctx } }) => {
  if (ctx.sourceElement !== sheet) return;
  for (const [name, value] of Object.entries(ctx.sourceEvent.target.dataset)) ctx.request.body.set(name, value);
});
