// Notices, on any page. Each topic has one line, which takes its own room and covers nothing.
import { $, create, reveal } from "./dom.js";

const PASSING = 5000; // milliseconds
const lines = new Map();

export const words = $("#notice").dataset;

// Replaces what was said on this topic; null withdraws it. A notice goes by itself unless it is
// `lasting`. One that is `dismissible` lasts too, and has a button that removes it.
// `inView` scrolls to it, for the answer to a tap.
export function say(topic, text, { dismissible = false, lasting = dismissible, inView = false } = {}) {
  const old = lines.get(topic);
  if (lasting && old?.firstChild.data === text) return; // a screen reader would say it again
  old?.remove();
  lines.delete(topic);
  if (!text) return;
  const line = document.createElement("p");
  const withdraw = () => lines.get(topic) === line && say(topic, null);
  line.append(text);
  if (dismissible) line.append(create("button", { className: "pill", textContent: words.dismiss, onclick: withdraw }));
  const lapse = () => {
    // At the top of a page it leaves its room behind, or everything would move up unasked.
    $("#notice").style.setProperty("--last-height", `${$("#notice").getBoundingClientRect().height}px`);
    withdraw();
  };
  if (!lasting) setTimeout(lapse, PASSING);
  lines.set(topic, line);
  $("#notice").append(line);
  if (inView) reveal(line);
}
