// Pages other than a game's.
import { $, listen, load, on, reveal, showRefusal, whenQueued } from "./common.js";
import "./double-tap.js";
import "./leaving.js";
import "./names.js";
import { restoreForm } from "./restore.js";

const differs = (picked, shown) => $(`[name=${picked}]:checked`)?.value !== $(`[name=${shown}]`)?.value;

// One game's rules are not shown under another, however long the right ones take to come.
on("change", "#games", () => ($("#rules").hidden = $("#presets").hidden = differs("game", "rules_for")));

// The page may have been left before the rules had followed the last change.
listen("yams:restored", () => {
  const behind = differs("game", "rules_for") ? "#games" : differs("preset", "shown_for") ? ".presets" : "#rules";
  htmx.trigger(behind, "retry", {}, false);
});

whenQueued(() => import("./unsent.js"));

if ($("[data-restore]")) restoreForm();

const offerTeams = () => $("#teams") && $("[data-teams]") && import("./teams.js");
listen("htmx:after:swap", offerTeams);
offerTeams();

showRefusal(document);

// The page comes back in the other language, with its form as it was filled in.
on("submit", "form:has([name=language])", ({ back }) => {
  const form = $("[data-reopen]");
  if (form) back.value = `${form.dataset.reopen}?${new URLSearchParams(new FormData(form))}`;
});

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

if ($("#recent") && (load("g") || load("group"))) import("./old-lists.js");

// An entry that is sent from here leaves the queue, so the sheet kept on the phone must gain it.
listen("yams:answered", async ({ item, html }) => {
  if (!navigator.serviceWorker) return;
  const { inTurn, putBoard } = await import("./shelf.js");
  inTurn(() => putBoard(item.game, html));
});

if (navigator.standalone && navigator.maxTouchPoints) import("./downloads.js");
