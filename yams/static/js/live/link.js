// Keeps the board current, and says so when it may not be. The timings are in connection.js.
import { $, emit, listen } from "../lib/dom.js";
import { fetchText, serverIsBusy } from "../lib/requests.js";
import { board, showBoard, version } from "./board.js";
import { connect } from "./connection.js";

const socket = $("#socket");
const link = $("#link");

export const linkState = () => link.dataset.state;
export const linkIsUp = () => ["live", "polling"].includes(linkState());
const gone = () => linkState() === "gone";

function show(state) {
  if (gone() || linkState() === state) return;
  link.dataset.state = state;
  if (link.textContent !== link.dataset[state]) link.textContent = link.dataset[state];
  emit("yams:link", state);
}

// Nothing of a deleted game stays on screen. The board's empty shell stays, since scripts read it.
function dropGame() {
  board().replaceChildren($("#deleted").content.cloneNode(true));
  for (const name of Object.keys(board().dataset)) if (name !== "version") delete board().dataset[name];
  $("#dialog")?.close();
  $("#news").textContent = "";
  document.title = $('[property="og:title"]').content = link.dataset.gone;
}

const hangUp = () => htmx.process(socket, true);

function dial() {
  hangUp();
  if (!gone()) htmx.trigger(socket, "connect");
}

const fetchBoard = (timeout) => fetchText(`${socket.dataset.poll}&shown=${version()}`, null, timeout);

// A browser keeps up to six connections, and a request on a dead one gets no answer. These requests use them up.
export function sweep() {
  if (serverIsBusy()) return;
  for (let n = 0; n < 5; n++) fetchBoard(400);
}

async function ask(timeout) {
  const [shown, { poll }] = [version(), socket.dataset];
  const { status, text } = await fetchBoard(timeout);
  if (gone()) return false;
  if (poll !== socket.dataset.poll) return true; // the big screen has moved to another game
  if (status === 404) {
    connection.stop();
    dropGame();
    show("gone");
  }
  if (status === 200) await showBoard(text, shown === version());
  return status === 200 || status === 204;
}

const open = () => connect({ dial, hangUp, ask, sweep, show, busy: serverIsBusy, hidden: () => document.hidden });
let connection;
listen("yams:started", () => (connection = open()));

// Starts afresh, once the socket's addresses are those of another game.
export function reconnect() {
  connection.stop();
  link.dataset.state = "";
  show("connecting");
  connection = open();
}

// For a request that is slow: the link is shown as offline unless the server is heard soon.
export const testLink = () => !gone() && connection.ask();

export const wake = () => !document.hidden && !gone() && connection.wake();

listen("htmx:ws:after:message:incoming", ({ message }) => {
  connection.heard();
  if (message.data[0] === "{" && JSON.parse(message.data).version !== version()) connection.ask();
});
listen("htmx:ws:close", ({ reason }) => reason === "closed" && connection.closed());

for (const type of ["pointerdown", "keydown"]) listen(type, () => !gone() && connection.hurry());
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", wake);
addEventListener("offline", () => connection.cutOff());
