// The shelf of games: searching it, and shutting it once a game is picked.
import { $, $$, on, reveal } from "../lib/dom.js";

const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const namesOf = (game) => game.dataset.called.split("|").map(plain);
const sought = () => $("#find").value.trim();
const exactly = (typed) => $$("#games [data-called]").find((game) => namesOf(game).includes(plain(typed)));

// The last game of the shelf takes the typed name as its title, unless a game is called so.
function search() {
  const [typed, other] = [sought(), $("#games [data-other]")];
  for (const game of $$("#games [data-called]")) game.hidden = !namesOf(game).some((name) => name.includes(plain(typed)));
  other.hidden = Boolean(typed && exactly(typed));
  $$("b, small", other).forEach((words, n) => (words.hidden = n < 2 === Boolean(typed)));
  $("b[dir]", other).textContent = typed;
}

function takeTitle() {
  const title = $("#own-title input");
  title.value = sought();
  title.dispatchEvent(new Event("input", { bubbles: true }));
}

function shut(game) {
  if (game.matches("[data-other]") && sought()) takeTitle();
  $("#all-games").open = false;
  clear();
  $("input", game).focus({ preventScroll: true });
  reveal($("#games"));
}

function clear() {
  $("#find").value = "";
  search();
}

// What is picked stays in view, so that Start never begins a game that the search has hidden.
function pickBestMatch() {
  const game = exactly(sought()) ?? $("#games .pick:not([hidden])");
  if (!sought()) return;
  if (game.matches("[data-other]")) takeTitle();
  $("input", game).click();
}

on("input", "#find", () => {
  search();
  pickBestMatch();
});
on("toggle", "#all-games", ({ open }) => open || clear());

// Arrow keys also click, and must be able to pass over a game.
on("click", "#all-games[open] + .shelf input", (input, { detail }) => detail && shut(input.parentElement));

// Enter picks a game here, and does not start one.
on("keydown", "#find, #all-games[open] + .shelf input", (input, event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (input.id === "find" && !sought()) return;
  const game = input.closest(".pick") ?? exactly(sought()) ?? $("#games .pick:not([hidden])");
  $("input", game).click();
  shut(game);
});
