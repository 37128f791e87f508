// Everything has the room that it needs.

// Only the sheet and the standings may scroll sideways, and no words may spill from their box.
function* spills() {
  const free = ".sheet, .tabs, .panes, .wide, input, select, textarea, svg *, .throw, .die";
  for (const e of [scope(), ...scope().querySelectorAll("*")]) {
    if (!e.clientWidth || e.scrollWidth <= e.clientWidth + 1 || e.matches(free) || !isShown(e)) continue;
    if (style(e).textOverflow !== "ellipsis") yield ["spill", describe(e)];
  }
}

// At least one row fits between the rows that stay in view.
function* rows() {
  for (const table of shown(".sheet table")) {
    const frame = frames(table).find(scrolls);
    const row = [...table.querySelectorAll("tbody tr:not(.gap, .to-come)")].findLast(isShown);
    if (!frame || !row) continue;
    const pinned = [table.tHead, table.tFoot].filter((part) => part && isPinned(part));
    const room = pinned.reduce((left, part) => left - box(part).height, Math.min(frame.clientHeight, innerHeight));
    if (room < box(row).height - 1) {
      yield ["no row fits", `${Math.round(room)} px for ${Math.round(box(row).height)} in ${describe(frame)}`];
    }
  }
}
