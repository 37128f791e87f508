// What every page has, other than a game's.
import { $, listen, on, reveal, showRefusal } from "../lib/dom.js";
import { putBoard, withCacheLock } from "../offline/sheet-cache.js";
import { gameIsAhead } from "./picks.js";
import { restoreForm } from "./restore.js";
import "../lib/double-tap.js";
import "../lib/downloads.js";
import "../lib/leaving.js";
import "../lib/sharing.js";
import "../queue/unsent.js";
import "./fields.js";
import "./names.js";
import "./players.js";
import "./shelf.js";
import "./teams.js";
import "./titles.js";

// One game's rules are not shown under another, however long the right ones take to come.
on("change", "#games .shelf", () => ($("#rules").hidden = gameIsAhead()));

// The page may have been left before the rules had followed the last change.
listen("yams:restored", () => htmx.trigger(gameIsAhead() ? "#games .shelf" : "#rules", "retry", {}, false));

// A game may have been picked while the script was on its way.
listen("yams:started", () => $("#games") && gameIsAhead() && htmx.trigger("#games .shelf", "change"));

if ($("[data-restore]")) restoreForm();

showRefusal(document);

// The page comes back in the other language, with its form as it was filled in.
on("submit", "form:has([name=language])", ({ back }) => {
  const form = $("[data-reopen]");
  if (form) back.value = `${form.dataset.reopen}?${new URLSearchParams(new FormData(form))}`;
});

// What a fold holds would otherwise open behind Start, or below the screen. It opens just after the click.
on("click", "form .fold > summary", ({ parentElement: fold }) => requestAnimationFrame(() => fold.open && reveal(fold)));

on("click", "[data-print]", () => print());

// A double tap must not send a form twice.
on("submit", "form:not([data-leaves])", (form, event) => {
  if ((event.submitter?.formMethod || form.method) === "get") return;
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 2000);
});

// The offer of a known group must not cover the name that is being typed.
on("htmx:after:settle", "#offer", () => $("#offer button") && reveal($("#refusal"), $(".names :focus")));

// An entry that is sent from here leaves the queue, so the sheet cached on the phone must gain it.
listen("yams:answered", ({ item, html }) => withCacheLock(() => putBoard(item.game, html)));
