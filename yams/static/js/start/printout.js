// The page that shows a whole sheet, to print it.
import { $, on } from "../lib/dom.js";
import { start } from "../lib/start.js";
import { fitColumns } from "../live/columns.js";

on("click", "[data-print]", () => print());
addEventListener("resize", fitColumns);
new ResizeObserver(fitColumns).observe($(".top"));
fitColumns();

start();
