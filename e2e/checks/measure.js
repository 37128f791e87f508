// What the checks share: the words on screen, and how much of each one shows.

const scope = () => document.querySelector("dialog[open]") ?? document.documentElement;
const style = (element) => getComputedStyle(element);
const box = (thing) => thing.getBoundingClientRect();
const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
const across = (a, b) => overlap(a, b, "left", "right");
const down = (a, b) => overlap(a, b, "top", "bottom");
const onOneLine = (a, b) => down(a, b) > Math.min(a.height, b.height) / 2;

// The element and those around it. A dialog lies above the page, so the page cannot cut it.
function* outwards(element) {
  for (let e = element; e; e = e.matches("dialog") ? null : e.parentElement) yield e;
}

// What is there for screen readers only is clipped to a pixel.
const isClippedAway = (e) => style(e).clipPath === "inset(50%)";
const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true }) &&
  ![...outwards(element)].some(isClippedAway);
const shown = (selector) => [...scope().querySelectorAll(selector)].filter(isShown);
const isPinned = (e) => ["sticky", "fixed"].includes(style(e).position);

function describe(element) {
  const name = (e) => e.localName + (e.id ? `#${e.id}` : [...e.classList].map((c) => `.${c}`).join(""));
  const landmark = element.parentElement?.closest("[id], [class]");
  return landmark ? `${name(landmark)} ${name(element)}` : name(element);
}

function rangeOf(node, start, end) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return range;
}

// Each match of the pattern in the visible text, with a rectangle for each line that it takes.
function words(pattern, within = scope()) {
  const found = [];
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    const element = node.parentElement;
    const matches = [...node.data.matchAll(pattern)];
    if (!matches.length || element.closest("textarea, select") || !isShown(element)) continue;
    for (const { 0: text, index } of matches) {
      const range = rangeOf(node, index, index + text.length);
      const rects = [...range.getClientRects()].filter((rect) => rect.width);
      if (rects.length) found.push({ text, element, node, index, rects, rect: box(range) });
    }
  }
  return found;
}

const isBroken = ({ rects }) => !onOneLine(rects[0], rects.at(-1));

// The ancestors that cut off what goes past their sides.
const frames = (element) =>
  [...outwards(element)].filter(
    (e) => style(e).overflowX !== "visible" && !["inline", "contents"].includes(style(e).display),
  );

// What lies on top in the given place, if it is pinned there and the element is not part of it.
function pinnedOver(element, x, y) {
  const top = document.elementFromPoint(x, y);
  if (!top || element.contains(top)) return undefined;
  return [...outwards(top)].find((e) => isPinned(e) && !e.contains(element));
}

// The screen, less what the element's frames cut off.
function windowOf(element) {
  const view = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const frame of frames(element.parentElement).map(box)) {
    for (const side of ["left", "top"]) view[side] = Math.max(view[side], frame[side]);
    for (const side of ["right", "bottom"]) view[side] = Math.min(view[side], frame[side]);
  }
  return view;
}

const scrolls = (e) => ["auto", "scroll"].includes(style(e).overflowY);
