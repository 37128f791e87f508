// Requests: which replies count, asking again after a failure, and showing that a tap is waiting.
import { backoff, retryAfter } from "./backoff.js";
import { $, emit, listen, parse } from "./dom.js";

const NO_REPLY = { status: 0, text: "", wait: 0 };

// A busy server says how long to leave it alone. Until then, the page reads only what a person asks for.
let busyUntil = 0;
export const serverIsBusy = () => Date.now() < busyUntil;

function waitAskedBy({ status, headers }) {
  const wait = status === 503 ? retryAfter(headers.get("Retry-After")) : 0;
  if (wait) busyUntil = Date.now() + wait;
  return wait;
}

// For requests whose tries overlap. The status is 0 if no reply of ours came in time.
export async function fetchText(url, body, timeout = 8000) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), timeout);
  try {
    const method = body ? "POST" : "GET";
    // Through the cache, a request would queue behind a hanging one for the same address.
    const reply = await fetch(url, { method, body, cache: "no-store", headers: { "HX-Request": "true" }, signal: limit.signal });
    return reply.headers.has("Yams") ? { status: reply.status, wait: waitAskedBy(reply), text: await reply.text() } : NO_REPLY;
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

const retryAll = () => serverIsBusy() || [...retries.keys()].forEach(retry);
addEventListener("online", retryAll);
listen("pointerdown", retryAll);
listen("yams:link", (state) => (state === "live" || state === "polling") && retryAll());

// A lost reply looks like a lost request, so a post that has left may have been carried out.
const posted = new WeakSet();
export const wasPosted = (ctx) => posted.has(ctx);
listen("htmx:before:request", ({ ctx }) => ctx.request.method === "POST" && posted.add(ctx));

// htmx swaps in any reply. Refusals, and pages that are not ours, are reported as failures instead.
function fail(ctx, reason) {
  const element = ctx.sourceElement;
  emit("yams:failed", { ctx, reason });
  if (reason) return;
  failures.set(element, (failures.get(element) ?? 0) + 1);
  clearTimeout(retries.get(element));
  const wait = Math.max(busyUntil - Date.now(), backoff(failures.get(element), { first: 1000, most: 15000 }));
  retries.set(element, setTimeout(retry, wait, element));
}

listen("htmx:error", ({ ctx }) => ctx && fail(ctx));
listen("htmx:after:request", ({ ctx }, event) => {
  const ours = ctx.response.headers.has("Yams");
  if (ours && ctx.response.status < 400) return failures.delete(ctx.sourceElement);
  event.preventDefault();
  if (ours) waitAskedBy(ctx.response);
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
