// Pages other than a game's.
import { $, addToList, load, on } from "./common.js";
import "./names.js";

// A double tap on Start must not make two games.
on("submit", "form", (form, event) => {
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 2000);
});

const [, group] = location.pathname.match(/^\/group\/(\w+)$/) ?? [];
if (group) addToList("group", group);

// The server knows the games that a device holds; only the browser knows those it watched.
const watched = ["g", "group"].flatMap((list) => (load(list) ?? []).map((id) => [list, id]));
if ($("#recent") && watched.length) {
  on("htmx:config:request", "#recent", (_list, { detail }) => watched.forEach((pair) => detail.ctx.request.body.append(...pair)));
  htmx.process($("#recent"));
  htmx.trigger("#recent", "watched");
}
