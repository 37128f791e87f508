// A notice covers nothing, and nothing pinned covers the control that the keyboard reaches.

const CONTROLS = "a[href], button, input:not([type=hidden]), select, textarea, summary";

function* notices() {
  for (const notice of shown(".notices p:not(:empty)")) {
    const place = box(notice);
    for (const { text, element, rect } of words(/\S+/g)) {
      const hidden = across(rect, place) > 2 && down(rect, place) > rect.height / 3;
      if (!hidden || notice.contains(element)) continue;
      // What is scrolled out of its frame lies under the notice without being covered by it.
      const view = windowOf(element);
      if (down(view, place) > 2 && across(view, place) > 2) {
        yield ["notice covers", `"${text}" in ${describe(element)}`];
      }
    }
  }
}

// Scrolls as the focus would, but moves no focus: the page's scripts would act on that.
function* controls() {
  const all = [scope(), ...scope().querySelectorAll("*")];
  if (!all.some(isPinned)) return;
  const places = all.map((e) => [e, e.scrollLeft, e.scrollTop]).filter(([e]) => e === scope() || scrolls(e));
  for (const control of shown(CONTROLS)) {
    control.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { left, top, width, height } = box(control);
    // What is taller than half the screen cannot be expected to show whole.
    const cover = (height > innerHeight / 2 ? [0.5] : [0.25, 0.75])
      .map((part) => pinnedOver(control, left + width / 2, top + height * part))
      .find(Boolean);
    if (cover) yield ["control covered", `${describe(control)}, by ${describe(cover)}`];
  }
  for (const [element, left, top] of places) element.scrollTo({ left, top, behavior: "instant" });
}

// The first line of a refusal shows without scrolling.
function* refusals() {
  for (const refusal of shown("#refusal, #refused, .error[role=alert]")) {
    const rect = words(/\S+/g, refusal)[0]?.rect;
    if (!rect) continue;
    const outside = down(rect, windowOf(refusal)) < rect.height - 2;
    if (outside || pinnedOver(refusal, rect.left + 1, rect.top + rect.height / 2)) {
      yield ["refusal out of view", describe(refusal)];
    }
  }
}
