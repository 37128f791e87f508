// The page that shows a whole sheet, to print it.
import { on } from "../lib/dom.js";
import { start } from "../lib/start.js";

on("click", "[data-print]", () => print());

start();
