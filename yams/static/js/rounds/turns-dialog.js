// Makes the kit's one dialog that of a new turn, a pencilled one, or an inked one.
import { $, listen, on } from "../lib/dom.js";
import { board } from "../live/board.js";
import { openEntry } from "../game/kit.js";
import { steps } from "../game/pencil.js";
import { byTurn, playing } from "./rounds.js";
import { fullName, inkedIn, kitWord, turnsWith } from "./turns.js";

const label = (seat) => `\u2068${fullName(seat)}\u2069`;

listen("yams:entry", (entry) => {
  if (!byTurn()) return;
  const { query, item, words, shown } = entry;
  // A pencilled turn keeps its place in the queue, so only the steps before it count.
  const place = steps().findIndex(({ key }) => key === item?.key);
  const { boxes, due, turn } = turnsWith(place < 0 ? steps() : steps().slice(0, place));
  const asked = item ? new URLSearchParams(item.body) : query;
  const seat = asked.get("seat") || turn || playing()[0];
  const round = Number(asked.get("round")) || due[seat];
  const box = boxes.get(`${round}.${seat}`);
  const held = box ? box.typed : inkedIn(round, seat);
  const correcting = held !== undefined;
  const anyway = round === due[seat] && turn !== undefined && seat !== turn;
  const confirm = kitWord(`confirm-${anyway ? "anyway" : correcting || (item && !item.refusal) ? "change" : "write"}`);
  Object.assign(words, { seat, n: round, name: fullName(seat), label: label(seat), turn: label(turn), confirm });
  Object.assign(shown, { round: asked.has("round"), correcting, anyway, pencilled: item && !correcting });
  entry.held = held;
});

listen("yams:kit", ({ form, item, held }) => {
  if (!byTurn()) return;
  $("#preview", form).replaceChildren();
  if (!item && held) form.score.setAttribute("value", held);
});

// A box that only the pencil has drawn.
on("click", "#sheet button[data-place]", ({ dataset }) => {
  const [round, seat] = dataset.place.split(".");
  // A seated player writes only the turn that is due, and may not name a round.
  openEntry(board().dataset.role === "player" ? { seat } : { round, seat });
});
