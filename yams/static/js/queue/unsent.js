// On a page other than a game's: sends what is waiting, and lists what is not written yet.
import { $, create, listen } from "../lib/dom.js";
import { drop } from "./queue.js";
import { firstOfEachGame } from "./store.js";

const SLOW = 700; // milliseconds before a write that is on its way is listed
const list = $("#unsent");
let late = false;
let shown = "";

function row({ key, game, label, refusal, status }) {
  const link = create("a", { href: game });
  link.textContent = list.dataset[refusal ? "refused" : "waiting"].replace("{}", () => label);
  link.append(create("small", { textContent: refusal ?? "" }));
  if (status !== 404) return [link];
  // A deleted game has no page on which to drop its entries.
  link.removeAttribute("href");
  return [link, create("button", { className: "quiet", textContent: list.dataset.drop, onclick: () => drop(key) })];
}

// The first item of a game stands for those behind it.
function show() {
  const listed = [...firstOfEachGame().values()].filter((item) => late || item.refusal);
  // Each tap wakes the queue, and must not replace the link under the thumb.
  if (shown === JSON.stringify(listed)) return;
  shown = JSON.stringify(listed);
  list.replaceChildren(...listed.flatMap(row));
  list.hidden = !list.children.length;
}

// A big screen has no such list.
if (list) {
  listen("yams:queue", show);
  setTimeout(() => {
    late = true;
    show();
  }, SLOW);
}
