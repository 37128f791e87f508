// A sheet that is wider than the screen shows whole columns only, so that 126 never reads as 26.
// The columns are made equal, a whole number of them fills the view, and board.css snaps to them.
import { $, $$ } from "../lib/dom.js";

const GUTTER = 14; // for the arrows that say that there is more
const width = (element) => element.getBoundingClientRect().width;

// The sizes go on the body, since a new board would wipe them from its own elements.
function fit(name, scroller, heads, pinned) {
  const { style } = document.body;
  const set = (size, pixels) => style.setProperty(`--${name}-${size}`, pixels ? `${pixels}px` : "");
  const passed = Math.round(scroller.scrollLeft / parseFloat(style.getPropertyValue(`--${name}-column`)));
  set("column");
  set("gutter");
  if (scroller.scrollWidth <= scroller.clientWidth) return;
  const left = Math.max(0, ...pinned.map(width));
  const room = scroller.clientWidth - left;
  const count = Math.max(1, Math.floor((room - GUTTER) / Math.ceil(Math.max(...heads.map(width)))));
  const column = Math.floor((room - GUTTER) / count);
  set("pinned", left);
  set("column", column);
  set("gutter", Math.round(room - column * count));
  scroller.scrollLeft = column * passed || 0;
}

// The blank lines take the height that the rows leave, so they never make the sheet scroll.
function ruleSpareHeight() {
  const blank = $(".to-come");
  if (!blank) return;
  const spare = $("#sheet").clientHeight - blank.closest("table").offsetHeight + blank.offsetHeight - 1;
  document.body.style.setProperty("--spare", `${Math.max(0, spare)}px`);
}

// A notice takes its room from the sheet.
const resizing = new ResizeObserver(ruleSpareHeight);

export function fitColumns() {
  const [sheet, tabs] = [$(".panes") ?? $("#sheet"), $(".tabs")];
  if (tabs) fit("tabs", tabs, $$("a", tabs), []);
  if (sheet) fit("sheet", sheet, $$("thead th + th", sheet), $$("thead th:first-child", sheet));
  if (sheet) resizing.observe(sheet);
  ruleSpareHeight();
}
