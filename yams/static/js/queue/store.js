// Where the queue is stored. Each item has a storage key of its own, so tabs never rewrite a shared list.
import { load, store, storedNames } from "../lib/storage.js";

const PREFIX = "queue:";
const unstored = new Map(); // what the browser would not store
const awaitingBoard = new Map(); // written by another tab, and not yet on this tab's board

export const atRisk = () => unstored.size > 0;
export const awaitBoard = (item) => awaitingBoard.set(item.key, item);
export const awaitsBoard = ({ key }) => awaitingBoard.has(key);
export const itemIn = (name, text) => (name?.startsWith(PREFIX) ? JSON.parse(text) : null);

// Every item of one game, or of all games, in order.
export function all(game) {
  const stored = storedNames().filter((name) => name.startsWith(PREFIX)).map(load).filter((item) => item?.key);
  const found = new Map([...awaitingBoard, ...stored.map((item) => [item.key, item]), ...unstored]);
  const wanted = [...found.values()].filter((item) => !game || item.game === game);
  return wanted.sort((a, b) => a.place - b.place || (a.key < b.key ? -1 : 1));
}

export const firstOfEachGame = () => new Map(all().reverse().map((item) => [item.game, item]));

export function save(item) {
  try {
    localStorage.setItem(PREFIX + item.key, JSON.stringify(item));
    unstored.delete(item.key);
  } catch {
    unstored.set(item.key, item);
  }
  return item;
}

export function remove({ key }) {
  unstored.delete(key);
  awaitingBoard.delete(key);
  store(PREFIX + key, null);
}

// One tab sends at a time, so that none marks an item as sent while a person changes it in another.
// The sender renews its claim with each try. The tab that a person uses takes over at once.
const CLAIM = 10000; // milliseconds; longer than the wait between tries
const tab = Math.random();

export const claim = () => store("sender", { tab, at: Date.now() });
export const giveUpClaim = () => load("sender")?.tab === tab && store("sender", null);

export function maySend() {
  const sender = load("sender");
  return !sender || sender.tab === tab || atRisk() || Math.abs(Date.now() - sender.at) > CLAIM;
}
