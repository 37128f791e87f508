// The board: which replies may replace it, and what a new one must not disturb.
import { fitColumns } from "./columns.js";
import { $, emit, listen, swap } from "../lib/dom.js";

export const board = () => $("#board");
export const version = () => Number(board().dataset.version);

// The page and its latest board as the server sent them, before any script draws on them.
export const served = { page: document.documentElement.outerHTML, board: board().outerHTML };

let seen = { ...board().dataset };
let rewinding = false;
let before = {};

// `rewind` lets an older board in, for a server that was restored from a backup.
export function showBoard(html, rewind = false) {
  rewinding = rewind;
  return swap(board(), html, "outerMorph");
}

// Every new board is checked here, whether a socket or a reply brings it.
document.addEventListener("htmx:before:swap", (event) => {
  const [task] = event.detail.tasks;
  if (task?.target !== board()) return;
  const fresh = $("#board", task.fragment);
  if (!fresh || !$("#sheet") || (Number(fresh.dataset.version) < version() && !rewinding)) return event.preventDefault();
  rewinding = false;
  served.board = fresh.outerHTML;
  const sheet = $("#sheet");
  before = {
    focused: board().contains(document.activeElement),
    atEnd: sheet.scrollTop + sheet.clientHeight > sheet.scrollHeight - 40,
  };
});

listen("htmx:after:settle", ({ task }) => {
  if (task.target !== board()) return;
  const [was, now] = [seen, { ...board().dataset }];
  seen = now;
  fitColumns();
  if (now.turn !== was.turn) followTurn();
  if (now.over !== was.over) scrollTo(0, 0);
  if (before.atEnd) showLastRound();
  if (before.focused && !document.activeElement.offsetParent) $("h1", board()).focus({ preventScroll: true });
  const changed = now.version !== was.version;
  if (changed) announce(was, now);
  emit("yams:board", { was, now, changed });
});

function announce(was, now) {
  const wrote = now.key !== was.key;
  const moved = now.turn !== was.turn || now.over !== was.over;
  const banner = $(".banner")?.textContent;
  const parts = wrote ? [now.spoken ?? now.news ?? $("#last").textContent, moved && $("h1", board()).textContent] : [banner];
  if (now.pen !== was.pen) parts.push($("#pen-moved")?.textContent);
  const news = parts.filter(Boolean).join(". ");
  if (!news) return;
  $("#news").textContent = news;
  emit("yams:news", news);
}

export function followTurn() {
  const sheet = $("#sheet");
  const head = $("th.turn, .tabs .turn", sheet);
  if (!head) return;
  const scroller = head.closest(".tabs") ?? sheet;
  const [box, view] = [head, scroller].map((element) => element.getBoundingClientRect());
  const left = scroller === sheet ? $("th", sheet).getBoundingClientRect().right : view.left;
  if (box.left < left || box.right > view.right) scroller.scrollLeft += (box.left + box.right - left - view.right) / 2;
}

function showLastRound() {
  if ($(".rounds") && seen.over === "false") $("#sheet").scrollTop = $("#sheet").scrollHeight;
}

addEventListener("resize", fitColumns);
// A change of text size sends no resize event, but it resizes the header, or the big screen's QR panel.
new ResizeObserver(fitColumns).observe($(".top, .join"));
listen("yams:pencil", fitColumns);
fitColumns();
followTurn();
showLastRound();
