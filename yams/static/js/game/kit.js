// The kit: dialogs that are fetched once for a game, and then open with no request.
import { $, $$, emit, listen, on } from "../lib/dom.js";
import { board, version } from "../live/board.js";
import { linkState, testLink } from "../live/link.js";
import { dialog } from "./dialog.js";
import { items } from "../queue/queue.js";

const SLOW = 500; // milliseconds without a dialog, after which the link is tested

const { game } = document.body.dataset;
let requested = null; // the item of the queue that openEntry was just given
let changing = null; // the item that the open dialog changes

// While writes wait, the server's sheet is behind the one on screen. It is the right one for mending
// a refused write, which is the first to wait.
export const behind = () => items(game).length > 0 && !changing?.refusal;
export const offline = () => linkState() === "offline";

// `query` is that of `entries/new`. With an item of the queue, the dialog changes that item.
export function openEntry(query, item = null) {
  requested = item;
  const search = new URLSearchParams(item?.refusal ? item.body : query);
  return htmx.ajax("GET", `${$("#kit").dataset.entryDialog}?${search}`, { target: dialog });
}

// Replaces each {word} in one pass, so that a name which looks like one stays as it is.
export const fillText = (text, words) => text.replace(/\{(\w+)\}/g, (whole, word) => words[word] ?? whole);

function fillWords(node, words) {
  if (node.nodeType === Node.TEXT_NODE) node.data = fillText(node.data, words);
  for (const attribute of node.attributes ?? []) attribute.value = fillText(attribute.value, words);
  for (const child of (node.content ?? node).childNodes) fillWords(child, words);
}

function stamp(content) {
  for (const input of $$("[name=version]", content)) input.value = version();
  return content.firstElementChild.outerHTML;
}

function entryDialog(entry) {
  const { query, words, shown } = entry;
  const answers = ({ dataset }) => [...new URLSearchParams(dataset.query)].every(([name, value]) => query.get(name) === value);
  const content = $$("#kit [data-query]").findLast(answers).content.cloneNode(true);
  const form = $(".entry", content);
  for (const part of $$("[data-if]", content)) if (!shown[part.dataset.if]) part.remove();
  fillWords(content, words);
  emit("yams:kit", { ...entry, content, form });
  return stamp(content);
}

// A spectator has no kit, and gets these two dialogs with the page.
const kept = (name) => $(`#kit-${name}`) ?? $(`#spectator-${name}`);

function moreDialog() {
  const content = kept("more").content.cloneNode(true);
  if (board().dataset.over === "true") $("[data-write]", content)?.parentElement.remove();
  return stamp(content);
}

let giveUp = () => {};
listen("yams:link", () => offline() && giveUp());

// Gives nothing if the request fails, if its reply is not ours, or if the link is found to be down.
async function askServer(url, options) {
  const linkDown = new Promise((resolve) => (giveUp = resolve));
  const timer = setTimeout(testLink, SLOW);
  const reply = await Promise.race([fetch(url, options).catch(() => null), linkDown]);
  clearTimeout(timer);
  return reply?.headers.has("Yams") && reply.status < 500 ? reply : null;
}

// `prepare` gives a function that draws the kit's dialog, and says whether to ask the server first.
function answer(ctx, prepare) {
  ctx.fetch = async (url, options) => {
    // An entry that is being saved is about to close its dialog, and to move the turn on.
    if ($("form[aria-busy]", dialog)) await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
    const { draw, ask } = prepare();
    const reply = ask && !behind() && !offline() && (await askServer(url, options));
    // A later tap has replaced this one. A request that only timed out still gets the kit's dialog.
    if (options.signal.reason !== "timeout") options.signal.throwIfAborted();
    return reply || new Response(draw(), { headers: { Yams: 1 } });
  };
}

// A game's script hears `yams:entry` first, to complete the query, give the `words`, say which parts
// are `shown`, or `ask` the server. It then hears `yams:kit`, to fill in the dialog that is about to open.
function prepareEntry(query, item) {
  const outdated = $("#kit > [data-for]").dataset.for !== $("#kit").dataset.for;
  const entry = { query, item, words: {}, shown: {}, ask: outdated || Boolean(item?.refusal) };
  emit("yams:entry", entry);
  return { draw: () => entryDialog(entry), ask: entry.ask };
}

listen("htmx:before:request", ({ ctx }) => {
  if (ctx.target !== dialog || ctx.sourceElement.hasAttribute("hx-include")) return;
  const [path, search] = ctx.request.action.split("?");
  // A link inside the dialog leads to another way to say the same entry.
  if (!dialog.contains(ctx.sourceElement)) changing = requested;
  const item = requested;
  requested = null;
  if (path.endsWith("/more") && kept("more")) answer(ctx, () => ({ draw: moreDialog, ask: true }));
  if (path.endsWith("/phone") && kept("phone")) answer(ctx, () => ({ draw: () => kept("phone").innerHTML, ask: true }));
  if (!$("#kit > [data-for]")) return;
  // The kit corrects only the rounds that are on the board.
  if (ctx.sourceElement.closest("#earlier")) return;
  if (path === $("#kit").dataset.entryDialog) answer(ctx, () => prepareEntry(new URLSearchParams(search), item));
});

listen("yams:dialog", () => {
  const form = changing && $(".entry", dialog);
  if (form) form.dataset.amends = changing.key;
});
dialog.addEventListener("close", () => dialog.open || (changing = null));

// What the server works out for an open form would ignore the writes that wait, so it waits too.
let postponed = null;
on("htmx:before:request", ".entry [hx-trigger]", (source, event) => {
  if (!behind()) return;
  event.preventDefault();
  postponed = source;
});

listen("yams:queue", () => {
  if (behind() || !postponed?.isConnected) return;
  htmx.trigger(postponed, "retry", {}, false);
  postponed = null;
});
