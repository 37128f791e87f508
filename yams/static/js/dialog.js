// The one dialog, the notices, and putting each part of a reply in its place.
import { $, $$, ask, encode, hear, on, parse, swap, tell } from "./common.js";
import { board, showBoard, version } from "./board.js";

export const dialog = $("#dialog");
export const words = $("#waiting").dataset;
const game = document.body.dataset.game;

let ahead = { version: -1, dialogs: new Map() };
let fetchingAhead = false;
let opening = 0;
let openedAt = 0;
let noticeTimer;

// A notice that reports a lost entry stays until it is dismissed.
export function notice(text, lasting = false) {
  const box = $("#notice");
  if (box.children.length && !lasting) return;
  clearTimeout(noticeTimer);
  box.textContent = text;
  if (lasting) box.append(Object.assign(document.createElement("button"), { className: "pill", textContent: words.dismiss }));
  else noticeTimer = setTimeout(() => box.replaceChildren(), 4000);
}

export async function showDialog(content) {
  await swap(dialog, content.innerHTML);
  if (!dialog.open) {
    dialog.showModal();
    openedAt = Date.now();
  }
  if (!dialog.contains(document.activeElement) || !content.dataset.redrawn) {
    dialog.scrollTop = content.dataset.redrawn ? dialog.scrollTop : 0;
    ($("[autofocus]", dialog) ?? $("h2", dialog)).focus();
  }
  if ($("[data-sharing]", dialog)) import("./sharing.js");
  if ($("[data-earlier]", dialog)) import("./names.js");
  if ($("[data-phone]", dialog)) (await import("./phone.js")).fillIn();
  tell("yams:dialog");
}

// `about` says what was being written, if anything.
export async function receive({ status, text }, about) {
  const reply = parse(text);
  if ($("#board", reply)) await showBoard($("#board", reply).outerHTML);
  if ($("dialog", reply)) return showDialog($("dialog", reply));
  if (status === 200) return;
  dialog.close();
  const reason = $("#refusal", reply)?.textContent ?? words.unreachable;
  notice(about ? `${words.refused.replace("{}", () => about)} ${reason}` : reason, Boolean(about));
}

export async function openDialog(url) {
  const ticket = ++opening;
  const [path, query = ""] = url.split("?");
  const ready = path.endsWith("/entries/new") && ahead.version === version() && ahead.dialogs.get(query);
  const reply = ready ? { status: 200, text: ready } : await ask(url);
  if (ticket === opening) await receive(reply);
}

async function fetchAhead() {
  const { role, over } = board().dataset;
  if (fetchingAhead || role !== "scorekeeper" || over === "true" || ahead.version === version()) return;
  fetchingAhead = true;
  const { status, text } = await ask(`${game}/entries/ahead`, null, 4000);
  fetchingAhead = false;
  const list = status === 200 && $("[data-version]", parse(text));
  if (list) {
    const dialogs = $$("[data-query]", list).map((template) => [template.dataset.query, template.innerHTML]);
    ahead = { version: Number(list.dataset.version), dialogs: new Map(dialogs) };
    document.body.dataset.ahead = ahead.version;
  }
  if (ahead.version < version()) setTimeout(fetchAhead, list ? 0 : 1000);
}

on("submit", "[data-send]", async (form, event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await receive(await ask(form.action, encode(form)));
  form.ariaBusy = null;
});

on("click", "#notice button", () => $("#notice").replaceChildren());
on("click", "[data-close]", () => dialog.close());
on("click", "[data-print]", () => {
  dialog.close();
  print();
});

// A tap above the dialog closes it, unless it is the second half of the tap that opened it.
dialog.addEventListener("click", (event) => {
  const above = event.target === dialog && event.clientY < dialog.getBoundingClientRect().top;
  if (above && Date.now() - openedAt > 500) dialog.close();
});
dialog.addEventListener("close", () => dialog.open || dialog.replaceChildren());

hear("yams:board", fetchAhead);
fetchAhead();
