// The sheets cached on this phone. Each has a cache of its own, which worker.js reads:
// "/page" (the HTML around the board), "/board", "/kit" and its static files.
import { $, parse } from "../lib/dom.js";

export const cacheName = (game) => `sheet:${game}`;

// One change at a time, across tabs. Storage can be full or forbidden, and the page works all the same.
export const withCacheLock = (change) => navigator.serviceWorker && navigator.locks?.request("sheets", change).catch(() => {});

const read = async (cache, name) => (await cache.match(name))?.json();
export const write = (cache, name, value) => cache.put(name, new Response(JSON.stringify(value)));

// A board goes only into a page of its own release. `rewind` lets it replace a later version.
export async function putBoard(game, html, rewind = false) {
  const board = $("#board", parse(html));
  if (!board || !(await caches.has(cacheName(game)))) return;
  const cache = await caches.open(cacheName(game));
  const [page, cached] = [await read(cache, "/page"), await read(cache, "/board")];
  const [release, version] = [board.dataset.release, Number(board.dataset.version)];
  if (page?.release !== release || (cached?.release === release && cached.version > version && !rewind)) return;
  await write(cache, "/board", { html: board.outerHTML, release, version, seenAt: Date.now() });
}
