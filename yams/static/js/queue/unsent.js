// On a page other than a game's: sends what is waiting, and lists what is not written yet.
import { $, listen } from "../lib/dom.js";
import { drop } from "./queue.js";
import { all } from "./store.js";

const PATIENCE = 700; // milliseconds
const list = $("#unsent");
let late = false;
let shown = "";

function row({ key, game, label, refusal, status }) {
  const link = Object.assign(document.createElement("a"), { href: game });
  link.textContent = list.dataset[refusal ? "refused" : "waiting"].replace("{}", () => label);
  link.append(Object.assign(document.createElement("small"), { textContent: refusal ?? "" }));
  if (status !== 404) return [link];
  // A deleted game has no page on which to drop its entries.
  link.removeAttribute("href");
  return [link, Object.assign(document.createElement("button"), { className: "quiet", textContent: list.dataset.drop, onclick: () => drop(key) })];
}

// The first item of a game stands for those behind it.
function show() {
  const firsts = new Map(all().reverse().map((item) => [item.game, item]));
  const listed = [...firsts.values()].filter((item) => late || item.refusal);
  // Each tap wakes the queue, and must not replace the link under the thumb.
  if (shown === JSON.stringify(listed)) return;
  shown = JSON.stringify(listed);
  list.replaceChildren(...listed.flatMap(row));
  list.hidden = !list.children.length;
}

listen("yams:queue", show);
setTimeout(() => {
  late = true;
  show();
}, PATIENCE);
