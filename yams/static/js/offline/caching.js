// Caches this game's page on the phone, so that worker.js can open it with no network.
import { $, $$, listen } from "../lib/dom.js";
import { served } from "../live/board.js";
import { linkIsUp, linkState } from "../live/link.js";
import { cacheName, putBoard, withCacheLock, write } from "./sheet-cache.js";

const { game, release, worker } = document.body.dataset;
const files = $$(`[href^="/static/${release}/"], [src^="/static/${release}/"]`).map(({ href, src }) => href ?? src);
let stored = {};

// The page as it was served, saying that it is not live, and cut where its board goes.
function page() {
  const copy = new DOMParser().parseFromString(served.page, "text/html");
  const status = $("#link", copy);
  status.dataset.state = "offline";
  status.textContent = status.dataset.offline;
  const cut = crypto.randomUUID();
  $("#board", copy).replaceWith(cut);
  return { around: `<!DOCTYPE html>${copy.documentElement.outerHTML}`.split(cut), title: copy.title, release };
}

// They come from the browser's own cache. A server of another release answers with other content.
async function putFiles(cache) {
  for (const url of files) {
    if (await cache.match(url, { ignoreVary: true })) continue;
    const reply = await fetch(url);
    if (!reply.headers.get("Cache-Control")?.includes("immutable")) throw new Error("not of this release");
    await cache.put(url, reply);
  }
}

async function dropOldFiles(cache) {
  for (const { url } of await cache.keys()) {
    if (url.includes("/static/") && !url.includes(`/${release}/`)) await cache.delete(url);
  }
}

async function cacheSheet() {
  if (linkState() === "gone") return caches.delete(cacheName(game));
  // A page that was reopened, or left in another tab, may be behind what is cached.
  if (!linkIsUp() || $("#board").dataset.release !== release) return;
  if (!(await caches.has(cacheName(game)))) stored = {};
  const now = { ...served, kit: $("#kit > *") ?? stored.kit };
  const cache = await caches.open(cacheName(game));
  if (!stored.page) await putFiles(cache);
  if (now.kit !== stored.kit) await write(cache, "/kit", { html: now.kit.outerHTML, release });
  if (now.page !== stored.page) await write(cache, "/page", page());
  if (now.board !== stored.board) await putBoard(game, now.board, true);
  if (now.page !== stored.page) await dropOldFiles(cache);
  const first = !stored.page;
  stored = now;
  if (!first) return;
  // Last, so that a worker that is ready has a sheet to open.
  navigator.serviceWorker.register(worker).catch(() => (stored = {})); // the next board tries again
  navigator.serviceWorker.controller?.postMessage("cached");
}

listen("yams:link", () => withCacheLock(cacheSheet));
listen("yams:board", () => withCacheLock(cacheSheet));
listen("htmx:after:settle", ({ task }) => ["kit", "seats"].includes(task.target.id) && withCacheLock(cacheSheet));
