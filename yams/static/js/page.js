// Pages other than a game's.
import { $, ask, on, recall, remember, swap } from "./common.js";
import "./names.js";
import "./sharing.js";

// A double tap on Start must not make two games.
on("submit", "form", (form, event) => {
  if (form.ariaBusy) return event.preventDefault();
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 2000);
});

const [, group] = location.pathname.match(/^\/group\/(\w+)$/) ?? [];
if (group) remember("group", group);

// The server knows the games that a device holds; only the browser knows those it watched.
const watched = ["g", "group"].flatMap((list) => (recall(list) ?? []).map((id) => [list, id]));
if ($("#recent") && watched.length) {
  const { status, text } = await ask(`/recent?${new URLSearchParams(watched)}`);
  if (status === 200) swap($("#recent"), text);
}
