// A shared result: confetti greets whoever opens it, and not a reload or Back.
import { cheer } from "../lib/cheers.js";
import { start } from "../lib/start.js";
import "../forms/page.js";

if (performance.getEntriesByType("navigation")[0]?.type === "navigate") cheer();

start();
