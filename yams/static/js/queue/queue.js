// Confirmed writes, sent in order until each is written or a person drops it. Any page can run it.
//
// An item is {key, game, url, body, label, pencil}, where `game` is the game's path, and:
//   place     its rank in the queue
//   version   the board that its author saw
//   after     the key of the write that it follows
//   sent      it may have reached the server, so it cannot be changed in place
//   refusal   the server's reason, with its `status`; those behind it wait
//   undoes    on an undo, the key of the sent item that it takes back
import { $, emit, listen, parse } from "../lib/dom.js";
import { fetchText } from "../lib/requests.js";
import { beforeResending } from "../lib/backoff.js";
import { all, awaitBoard, awaitsBoard, claim, firstOfEachGame, giveUpClaim, itemIn, maySend, remove, save } from "./store.js";

const sending = new Map(); // for each game, the request being tried
const written = new Set(); // the keys that this page knows to be in the log
let lastWritten = null;
let page = {};
let standby;

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).reduce((text, n) => text + n.toString(36), "");
const find = (key) => all().find((item) => item.key === key);
const following = (item) => all(item.game).find((other) => other.place > item.place);
const isNewEntry = ({ url, body }) => url.endsWith("/entries") && !new URLSearchParams(body).get("replace");
export const mayBePastTheEnd = ({ url, body, status }) => url.endsWith("/entries") && status === 422 && !new URLSearchParams(body).has("round");
const shownVersion = (game) => (page.game === game ? page.version() : undefined);

// A player's part may or may not complete its round, so no write follows one: each stands on the board that its author saw.
export const isPart = ({ url }) => url.endsWith("/parts");
export const lastToFollow = (game) => all(game).findLast((item) => !isPart(item))?.key;

// A game's page gives {game, version(), over(), show(html), paused()}.
export const attach = (hooks) => (page = hooks);

// What is in pencil: the queue, less each entry that a waiting undo takes back, and that undo.
export function items(game) {
  const queue = all(game);
  const pairs = queue.filter((undo) => queue.some(({ key }) => key === undo.undoes));
  return queue.filter(({ key }) => !pairs.some((undo) => key === undo.key || key === undo.undoes));
}

// A refused entry that was taken back or changed needs no mending, and nothing is left to undo.
// The undo can come after the refusal, from a tab that had not yet learned of it.
function discardUndoneRefusals() {
  for (const undo of all().filter(({ undoes }) => undoes)) {
    const item = find(undo.undoes);
    if (!item?.refusal) continue;
    remove(undo);
    discard({ ...item, refusal: null });
  }
}

// Play on goes before a refused write, since it would otherwise wait behind the entries that wait for it.
function playOnFirst() {
  const [first, ...rest] = page.over?.() ? all(page.game) : [];
  const playOn = first?.refusal && rest.find(({ url }) => url.endsWith("/reopen"));
  if (!playOn) return;
  discard(playOn);
  save({ ...playOn, version: page.version(), after: undefined, place: first.place - 1 });
  if (mayBePastTheEnd(first)) save({ ...first, ...refusalCleared(first), after: playOn.key });
}

function changed() {
  if (maySend()) {
    discardUndoneRefusals();
    playOnFirst();
  }
  send();
  emit("yams:queue");
}

export function add({ game, url, body, label, pencil, version = shownVersion(game), after }) {
  claim();
  const last = all(game).at(-1);
  const place = Math.max(Date.now(), (last?.place ?? 0) + 1);
  const item = save({ key: newKey(), game, url, body: String(body), label, pencil, version, after: lastToFollow(game) ?? after, place });
  changed();
  return item;
}

// Puts a write right behind a sent one. Nothing further back has been sent, so the order holds.
function insert(previous, write) {
  const place = (previous.place + (following(previous)?.place ?? previous.place + 1)) / 2;
  return save({ ...write, key: newKey(), game: previous.game, version: previous.version, after: previous.key, place });
}

const undoOf = ({ game, key, label }) => ({ url: `${game}/undo`, body: "", label: `↶ ${label}`, undoes: key });

// A person who mends or drops a refused item has seen the present board.
const refusalCleared = (item) => (item.refusal ? { refusal: null, status: null, version: shownVersion(item.game) ?? item.version } : {});

// Changes an entry. Returns the item that holds the change, or null if later entries are already inked.
export function amend(key, { body, label, pencil }) {
  const item = find(key) ?? (lastWritten?.key === key && lastWritten);
  if (!item || following(item)?.sent) return null;
  const change = { url: item.url, body: String(body), label, pencil };
  const result = item.sent ? insert(insert(item, undoOf(item)), change) : save({ ...item, ...change, ...refusalCleared(item) });
  changed();
  return result;
}

// Removes an item that was not written. The next one now follows what this one followed.
function discard(item) {
  const next = following(item);
  if (next && !next.sent && !isPart(item)) save({ ...next, version: refusalCleared(item).version ?? item.version, after: item.after });
  remove(item);
}

export function drop(key) {
  const item = find(key);
  if (!item) return;
  if (item.sent) insert(item, undoOf(item));
  else discard(item);
  changed();
}

// As on the server, Undo takes back anything but a player's part, a roll or a switch.
export const isStep = ({ url }) => !/\/(parts|roll|roll\/clear|writers|coach)$/.test(url);

export function undoLast(game, { label = "↶", pencil, after } = {}) {
  const last = items(game).findLast(isStep);
  if (last && !/\/(restore|undo)$/.test(last.url)) return drop(last.key);
  return add({ game, url: `${game}/undo`, body: "", label, pencil, after });
}

export function retry(key) {
  const item = find(key);
  if (item?.refusal) save({ ...item, ...refusalCleared(item) });
  changed();
}

// The log holds this key, and so the sent items before it too.
export function inked(game, key) {
  written.add(key);
  const queue = all(game);
  const index = queue.findIndex((item) => item.key === key);
  if (index < 0) return;
  const next = queue[index + 1];
  if (next && !next.sent && next.after !== key && !isPart(queue[index]) && !awaitsBoard(queue[index])) save({ ...next, after: key });
  lastWritten = { ...queue[index], sent: true };
  for (const item of queue.slice(0, index + 1).filter((one) => one.sent || one.key === key)) {
    written.add(item.key);
    remove(item);
  }
  changed();
}

function refuse(item, refusal, status) {
  const refused = save({ ...item, sent: false, refusal, status });
  changed();
  return refused;
}

function request({ key, body, version, after }) {
  const fields = new URLSearchParams(body);
  fields.set("key", key);
  fields.set("version", version);
  if (after) fields.set("after", after);
  return fields;
}

// An item that another tab had written is sent again only to get its board.
const mayTry = (item) => awaitsBoard(item) || maySend();

async function attempt(job) {
  const { item } = job;
  if (!mayTry(item)) return send();
  if (!awaitsBoard(item)) claim();
  // Tries overlap, so that one that hangs holds nothing up.
  clearTimeout(job.timer);
  job.timer = setTimeout(attempt, beforeResending(++job.tries), job);
  job.toldToWait = false;
  const { status, wait, text: html } = await fetchText(item.url, request(item));
  if (wait && sending.get(item.game) === job) {
    clearTimeout(job.timer);
    Object.assign(job, { toldToWait: true, timer: setTimeout(attempt, wait, job) });
  }
  const reply = parse(html);
  const [board, reason] = [$("#board", reply), $("#refusal", reply)?.textContent.trim()];
  if (board && page.game === item.game) await page.show(board.outerHTML);
  if (status === 200 && board) {
    inked(item.game, item.key);
    return emit("yams:answered", { item, status, html });
  }
  // A reply without our reason, such as a proxy's error page, is no answer.
  const present = find(item.key);
  if (!reason || !present?.sent || sending.get(item.game) !== job || !maySend()) return;
  // A 400 is a request that was cut on its way, and a 429 or a 5xx will pass.
  const final = status > 400 && status < 500 && status !== 429;
  // Another phone wrote the same score. A correction behind it still needs a person to see the sheet.
  if (final && $("#repeat", reply) && all(item.game).every(isNewEntry)) return drop(refuse(present, reason, status).key);
  emit("yams:answered", { item: final ? refuse(present, reason, status) : item, status, html });
}

// Sends the first item of each game, unless it is on its way.
function send() {
  const firsts = firstOfEachGame();
  for (const [game, job] of sending) {
    const first = firsts.get(game);
    if (first?.sent && mayTry(first) && String(request(first)) === String(request(job.item))) continue;
    clearTimeout(job.timer);
    sending.delete(game);
  }
  for (const [game, item] of firsts) {
    if (sending.has(game) || item.refusal || !mayTry(item) || (!item.sent && page.game === game && page.paused())) continue;
    sending.set(game, { item: item.sent ? item : save({ ...item, sent: true }), tries: 0 });
    attempt(sending.get(game));
  }
  // The tab that sends may be closed without a word.
  clearTimeout(standby);
  if (firsts.size && !maySend()) standby = setTimeout(changed, 1000);
}

// Tries now, without waiting for the next retry, unless the server has asked for that wait.
export function wake() {
  for (const job of sending.values()) if (!job.toldToWait) attempt(Object.assign(job, { tries: 0 }));
  changed();
}

// Only a person's doing makes this tab the sender. The network comes back for every tab at once.
function takeOver() {
  if (!document.hidden && all().length) claim();
  wake();
}

addEventListener("storage", ({ key, oldValue, newValue }) => {
  const [was, now] = [itemIn(key, oldValue), itemIn(key, newValue)];
  // Another tab had this item written. It stays here until this tab has the board that shows it.
  if (was?.sent && !now && was.game === page.game && !written.has(was.key)) awaitBoard(was);
  if (was || now) changed();
});

let tappedAt = 0;
document.addEventListener("pointerdown", () => {
  if (!all().length) return;
  claim();
  if (Date.now() - tappedAt < 1000) return;
  tappedAt = Date.now();
  wake();
});
addEventListener("focus", () => all().length && takeOver());
addEventListener("pagehide", giveUpClaim);
document.addEventListener("visibilitychange", () => document.hidden || takeOver());
addEventListener("pageshow", (event) => event.persisted && takeOver());
addEventListener("online", wake);
// The link finds the server again before the next retry does.
let linkWasUp = true;
listen("yams:link", (state) => {
  const up = ["live", "polling", "gone"].includes(state);
  if (up && (!linkWasUp || [...sending.values()].some(({ tries }) => tries > 1))) wake();
  linkWasUp = up;
});
listen("yams:started", takeOver);
