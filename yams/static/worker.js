// The service worker. Pages come from the network; without it, from what js/offline/caching.js has stored.
// Its route puts SITE before this text: the release, the offline page, and how long a game lasts.

const MOST_SHEETS = 5;
const OFFLINE = `offline:${SITE.release}`;
// In milliseconds: how long the server has to answer, when there is something to show instead.
const PATIENCE = 3000;
const UPGRADE_PATIENCE = 30000;
const LOADING = 3000; // milliseconds after which a page has usually made all its requests

let upgradeUntil = 0;
let posted = false;

const ours = (reply) => reply.headers.has("Yams");
const forget = (game) => caches.delete(`sheet:${game}`);
const stored = (url, cacheName) => caches.match(url, { cacheName, ignoreVary: true }).catch(() => {});
const part = async (game, name) => (await stored(name, `sheet:${game}`))?.json();
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function cachedSheet(game) {
  const [page, board] = [await part(game, "/page"), await part(game, "/board")];
  if (!page || page.release !== board?.release) return null;
  if (Date.now() - board.seenAt < SITE.gameDays * 24 * 3600 * 1000) return { game, page, board };
  await forget(game);
  return null;
}

// The last one seen comes first.
async function cachedSheets() {
  const games = (await caches.keys()).filter((name) => name.startsWith("sheet:")).map((name) => name.slice("sheet:".length));
  return (await Promise.all(games.map(cachedSheet))).filter(Boolean).sort((a, b) => b.board.seenAt - a.board.seenAt);
}

async function cacheOfflinePage() {
  const reply = await fetch(SITE.offline);
  if (!reply.ok || !ours(reply)) throw new Error("no offline page");
  const cache = await caches.open(OFFLINE);
  await cache.addAll((await reply.clone().text()).match(/\/static\/[^"]+/g));
  await cache.put(SITE.offline, reply);
}

// It takes the headers of the offline page, for its Content-Security-Policy.
async function compose(html, status) {
  const headers = new Headers((await stored(SITE.offline, OFFLINE))?.headers ?? { "Content-Type": "text/html" });
  for (const name of ["Content-Length", "Content-Encoding"]) headers.delete(name);
  return new Response(html, { status, headers });
}

async function offlinePage() {
  const page = await stored(SITE.offline, OFFLINE);
  if (!page) return Response.error();
  const text = (words) => words.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const items = (await cachedSheets()).map(({ game, page }) => `<li><a href="${text(game)}"><b>${text(page.title)}</b></a></li>`);
  return compose((await page.text()).replace("</ul>", () => `${items.join("")}</ul>`), 503);
}

// The server's reply, or nothing if it is out of reach or replaced by a proxy's page.
// Redirects and requests for a password pass, since a site may be behind a log-in.
async function answerTo(request) {
  const reply = await fetch(request).catch(() => {});
  return reply && reply.status < 500 && (ours(reply) || !reply.ok) ? reply : null;
}

// The same, or nothing if the server is slow. A cached page catches up once its link is live.
function promptly(request) {
  const late = sleep(PATIENCE).then(() => sleep(Math.max(0, upgradeUntil - Date.now())));
  return Promise.race([answerTo(request), late]);
}

async function openGame(request, game) {
  const sheet = await cachedSheet(game);
  // After a form, such as a change of language, the cached page is outdated and the server is in reach.
  const reply = await (sheet ? (posted ? answerTo : promptly)(request) : openPage(request));
  if (!reply) return compose(sheet.page.around.join(sheet.board.html), 200);
  if (reply.status === 404 && ours(reply)) await forget(game);
  return reply;
}

async function openPage(request) {
  const reply = await fetch(request).catch(() => {});
  return reply && (reply.status < 500 || ours(reply)) ? reply : offlinePage();
}

async function openKit(request, game) {
  const [page, kit] = [await part(game, "/page"), await part(game, "/kit")];
  if (!kit || kit.release !== page?.release) return fetch(request);
  // A kit for other players or rules must not stand in for a server that is only slow.
  const current = kit.html.includes(`data-for="${new URL(request.url).searchParams.get("for")}"`);
  return (await (current ? promptly(request) : answerTo(request))) ?? new Response(kit.html, { headers: { Yams: 1 } });
}

// The server answers for a file of an earlier release with today's, which would not fit its page.
async function openFile(request) {
  const reply = (await stored(request.url)) ?? (await fetch(request));
  return reply.headers.get("Cache-Control")?.includes("immutable") ? reply : Response.error();
}

async function forgetOldest() {
  for (const { game } of (await cachedSheets()).slice(MOST_SHEETS)) await forget(game);
}

async function forgetDeleted() {
  const check = async ({ game, board }) => {
    const reply = await fetch(`${game}/board?shown=${board.version}`, { headers: { "HX-Request": "true" } });
    if (reply.status === 404 && ours(reply)) await forget(game);
  };
  await Promise.allSettled((await cachedSheets()).map(check));
}

// A form may have deleted games, or changed the language. The home page is where games are listed.
function tidy(path) {
  const work = [forgetOldest(), (posted || path === "/") && forgetDeleted(), posted && cacheOfflinePage()];
  posted = false;
  return Promise.allSettled(work);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET") {
    posted ||= request.mode === "navigate";
  } else if (request.mode === "navigate") {
    const reply = /^\/g\/\w+$/.test(path) ? openGame(request, path) : openPage(request);
    event.respondWith(reply);
    event.waitUntil(reply.then(() => tidy(path)));
  } else if (path.startsWith("/static/")) {
    event.respondWith(openFile(request));
  } else if (path.endsWith("/dialogs")) {
    event.respondWith(openKit(request, path.replace(/\/dialogs$/, "")));
  }
});

addEventListener("message", (event) => {
  // A page that reloads for a new release must not get its old self back because the server is slow.
  if (event.data === "upgrade") upgradeUntil = Date.now() + UPGRADE_PATIENCE;
  if (event.data === "cached") event.waitUntil(forgetOldest());
});

async function takeOver() {
  for (const name of await caches.keys()) if (name.startsWith("offline:") && name !== OFFLINE) await caches.delete(name);
  await clients.claim();
}

async function install() {
  await cacheOfflinePage();
  // Chromium leaves this worker waiting if a request restarts the old one just as it stops.
  // Asking again, once the page has had time to load, ends that wait.
  setTimeout(() => skipWaiting(), LOADING);
  await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
