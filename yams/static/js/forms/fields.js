// What the fields of any form need.
import { on, reveal } from "../lib/dom.js";

// A browser does not scroll to a choice that keys have reached while a part of it shows.
on("focusin", ":is(.pick, .tick) :focus-visible", (input) => reveal(input.parentElement));

// A game is dated in its table's time zone.
on("submit", "form", ({ zone }) => zone && (zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone));
