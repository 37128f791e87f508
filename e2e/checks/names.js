// A first name is never broken, a shortened one differs from the others, and a rank stays with it.

// The letters of a name that show. An ellipsis takes the room of the last ones.
function legible(name) {
  const cutting = (element) => frames(element).filter((e) => !scrolls(e) && e.scrollWidth > e.clientWidth);
  const fits = ({ element, rect }) =>
    cutting(element).every((frame) => {
      const { textOverflow, fontSize } = style(frame);
      return rect.right <= box(frame).right + 1 - (textOverflow === "ellipsis" ? parseFloat(fontSize) : 0);
    });
  const letters = words(/\S/gu, name);
  const kept = letters.filter(fits);
  return kept.map(({ text }) => text).join("") + (kept.length < letters.length ? "…" : "");
}

function* names(cast) {
  const all = words(/[\p{L}\p{M}][\p{L}\p{M}…-]*|(?<=^\s*|[,·]\s+)\d+\.(?!\d)/gu);
  const isName = (word) => cast.includes(word.text) || word.element.closest("bdi, .member");
  for (const [place, word] of all.entries()) {
    const next = all[place + 1];
    if (/^\d/.test(word.text)) {
      if (next && isName(next) && !onOneLine(word.rect, next.rects[0])) {
        yield ["rank apart", `"${word.text}" and "${next.text}" in ${describe(word.element)}`];
      }
    } else if (isName(word) && isBroken(word)) {
      yield ["name broken", `"${word.text}" in ${describe(word.element)}`];
    }
  }
  const lists = Map.groupBy(shown("bdi"), (name) => name.closest("table, ol, ul, nav, fieldset"));
  for (const list of lists.values()) {
    for (const [text, alike] of Map.groupBy(list, legible)) {
      // One player may be named twice in a list, but not at the head of two columns.
      const heads = alike.filter((name) => name.closest("thead, nav")).length;
      const people = new Set(alike.map((name) => name.textContent)).size;
      if (people > 1 || (heads > 1 && text.includes("…"))) {
        yield ["names alike", `"${text}" in ${describe(alike[0])}`];
      }
    }
  }
}
