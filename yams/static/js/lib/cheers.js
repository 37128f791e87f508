// Shows a copy of the page's moment. It lies outside the board, so that the next entry does not cut it short.
import { $ } from "./dom.js";

const LASTS = 2200; // milliseconds, as in moments.css

export function cheer() {
  const copy = $("#moment > *")?.cloneNode(true);
  if (!copy) return;
  $("body > .cheers")?.remove();
  document.body.append(copy);
  setTimeout(() => copy.remove(), LASTS);
}
