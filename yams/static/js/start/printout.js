// The page that shows a whole sheet, to print it.
import { $, on } from "../lib/dom.js";
import { start } from "../lib/start.js";
import { fitColumns } from "../live/columns.js";

on("click", "[data-print]", () => print());
// The header changes size with the screen, and with the size of text.
new ResizeObserver(fitColumns).observe($(".top"));

start();
