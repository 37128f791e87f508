// No number is cut, wrapped or touching its neighbour.

// Digits among letters belong to a link or a code, which may break anywhere.
const NUMBER = /(?<![\p{L}\d])[+−-]?\d+(?:[\u202f\u00a0,.]\d+)*(?![\p{L}\d])/gu;
const SLACK = 1.5;

// The part of the number's width that shows, and what hides the rest.
function visiblePart({ element, rect }) {
  let { left, right } = rect;
  let by;
  const narrow = (from, to, cause) => {
    if (from > left + SLACK || to < right - SLACK) by = cause;
    [left, right] = [Math.max(left, from), Math.min(right, to)];
  };
  for (const cell of element.closest("tr")?.cells ?? []) {
    if (cell.contains(element) || !isPinned(cell) || across(rect, box(cell)) <= 0) continue;
    if (style(cell).left !== "auto") narrow(box(cell).right, Infinity, cell);
    else if (style(cell).right !== "auto") narrow(-Infinity, box(cell).left, cell);
  }
  for (const frame of frames(element)) {
    // A frame cuts at the inside of its borders.
    const outer = box(frame);
    const [before, after] = ["Left", "Right"].map((side) => parseFloat(style(frame)[`border${side}Width`]));
    const sides = new DOMRect(outer.x + before, outer.y, outer.width - before - after, outer.height);
    const lost = across(rect, sides) < rect.width - SLACK || down(rect, sides) < rect.height / 2;
    if (lost && ["hidden", "clip"].includes(style(frame).overflowX)) return { by: frame };
    narrow(sides.left, sides.right, frame);
    // Scrolling brings it into this frame, so the frames further out do not matter.
    if (right - left <= SLACK || down(rect, sides) < rect.height / 2) return { left, right };
  }
  return { left, right, by: right - left > SLACK ? by : undefined };
}

const blockOf = (element) => [...outwards(element)].find((e) => style(e).display !== "inline");
// A pinned row slides over the others, and hides them.
const layerOf = (element) => [...outwards(element)].find((e) => isPinned(e) && !e.matches("td, th"));

function* numbers() {
  const whole = [];
  for (const number of words(NUMBER)) {
    const { by, left, right } = visiblePart(number);
    const where = `"${number.text}" in ${describe(number.element)}`;
    if (isBroken(number)) yield ["number wrapped", where];
    else if (by) yield ["number cut", `${where}, by ${describe(by)}`];
    else if (right - left > SLACK) whole.push(number);
  }
  for (const [place, a] of whole.entries()) {
    const space = parseFloat(style(a.element).fontSize) / 5;
    for (const b of whole.slice(place + 1)) {
      if (!onOneLine(a.rect, b.rect) || across(a.rect, b.rect) < -space) continue;
      if (blockOf(a.element) === blockOf(b.element) || layerOf(a.element) !== layerOf(b.element)) continue;
      if (frames(a.element).find(scrolls) !== frames(b.element).find(scrolls)) continue;
      yield ["numbers touch", `"${a.text}" and "${b.text}" in ${describe(a.element)}`];
    }
  }
}
