// Keeps the board current, and says so when it may not be.
import { $, fetchText, listen } from "./common.js";
import { board, showBoard, version } from "./board.js";

// In milliseconds. The server sends a heartbeat every 5 s.
const OVERDUE = 7000;
const DEAD = 12000;
const HANDSHAKE = 4000;
const DOUBT = 2500;

const socket = $("#socket");
const link = $("#link");
let heardAt = 0;
let dialledAt = 0;
let askedAt = 0;
let answeredAt = 0;
let doubtedAt = 0;

const gone = () => link.dataset.state === "gone";

function setState(state) {
  if (gone() || link.dataset.state === state) return;
  link.dataset.state = state;
  if (link.textContent !== link.dataset[state]) link.textContent = link.dataset[state];
}

// Nothing of a deleted game stays on screen. The board's empty shell stays, since scripts read it.
function dropGame() {
  board().replaceChildren($("#deleted").content);
  for (const name of Object.keys(board().dataset)) if (name !== "version") delete board().dataset[name];
  $("#dialog")?.close();
  $("#news").textContent = "";
  document.title = $('[property="og:title"]').content = link.textContent;
}

function reconnect() {
  heardAt = 0;
  dialledAt = Date.now();
  htmx.process(socket, true);
  if (!gone()) htmx.trigger(socket, "connect");
}

const fetchBoard = (timeout) => fetchText(`${socket.dataset.poll}&shown=${version()}`, null, timeout);

// A browser keeps up to six connections, and each dead one swallows a try. This uses them up.
export function sweep() {
  for (let n = 0; n < 5; n++) fetchBoard(400);
}

async function poll() {
  const shown = version();
  const at = (askedAt = Date.now());
  const sweeping = !doubtedAt && setTimeout(sweep, 700);
  doubtedAt ||= at;
  const { status, text } = await fetchBoard(5000);
  clearTimeout(sweeping);
  if (gone()) return;
  if (status === 404 && text.includes('id="refusal"')) {
    setState("gone");
    dropGame();
    reconnect();
  } else if (status === 204 || text.includes('id="board"')) {
    if (text) await showBoard(text, shown === version());
    answeredAt = Date.now();
    doubtedAt = 0;
    if (answeredAt - heardAt > OVERDUE) setState("polling");
  } else if (Math.max(heardAt, answeredAt) < at) {
    setState("offline");
  }
}

function watch() {
  const now = Date.now();
  if (gone() || document.hidden || now - heardAt < OVERDUE) return;
  if (heardAt ? now - heardAt > DEAD : now - dialledAt > HANDSHAKE) reconnect();
  if (doubtedAt && now - doubtedAt > DOUBT) setState("offline");
  // Tries overlap, so that one that hangs holds nothing up.
  if (now - askedAt >= 1000) poll();
}

// A phone that slept has a dead socket, and nothing says so.
export function wake() {
  if (document.hidden || gone()) return;
  setState("connecting");
  doubtedAt = 0;
  reconnect();
  poll();
}

listen("htmx:ws:after:message:incoming", ({ message }) => {
  heardAt = Date.now();
  doubtedAt = 0;
  setState("live");
  if (message.data[0] === "{" && JSON.parse(message.data).version !== version()) poll();
});

listen("htmx:ws:close", ({ reason }) => {
  if (reason !== "closed") return;
  heardAt = 0;
  if (link.dataset.state === "live") setState("connecting");
});

document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", wake);
addEventListener("offline", () => {
  setState("offline");
  reconnect();
});

askedAt = Date.now();
reconnect();
setInterval(watch, 250);
