// The tools that draw in pencil. Each remembers how to put the board back as the server sent it.
import { $ } from "../lib/dom.js";
import { board } from "../live/board.js";

export const words = $("#pencil").dataset;

const strokes = [];

export function rubOut() {
  while (strokes.length) strokes.pop()();
}

// A value of null removes the attribute.
export function set(element, name, value) {
  if (!element) return;
  const put = (text) => (text === null ? element.removeAttribute(name) : element.setAttribute(name, text));
  strokes.push(put.bind(null, element.getAttribute(name)));
  put(value);
}

export function toggle(element, name, on) {
  if (!element || element.classList.contains(name) === on) return;
  strokes.push(() => element.classList.toggle(name, !on));
  element.classList.toggle(name, on);
}

export function fill(element, ...content) {
  if (!element) return;
  const inked = [...element.childNodes];
  strokes.push(() => element.replaceChildren(...inked));
  element.replaceChildren(...content);
}

export function append(parent, child, before = null) {
  strokes.push(() => child.remove());
  return parent.insertBefore(child, before);
}

export const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });

// Marks a cell or a row as a step in pencil. A tap on `control`, a link or a button in it, changes that entry.
export function mark(element, step, control) {
  toggle(element, "pencil", true);
  append(control ?? element, make("span", "unseen", ` ${words.mark}`));
  if (step.action === "entries" && board().dataset.role !== "spectator") set(control, "data-item", step.key);
}

// Makes the total in this `<b>` read "142 + 37".
export function addTo(total, points) {
  if (!total || !points) return;
  const sum = append(total, make("span", "pencil", ` ${points < 0 ? "−" : "+"} ${Math.abs(points)}`));
  sum.append(make("span", "unseen", ` ${words.mark}`));
}

export const totalOf = (seat) => $(`#p${seat} ~ b`);

// A step in pencil has taken back the end of the game, so the result gives way to a heading.
export function hideResult() {
  set($("#result"), "hidden", "");
  set(board(), "data-over", "false");
  append(board(), make("h1", ""), $("#result")).tabIndex = -1;
}
