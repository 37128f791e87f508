// An entry's dialog marks each name with the colour of that player's column.
import { $, $$, listen, on } from "../lib/dom.js";
import { dialog } from "./dialog.js";

const COLOUR = /\bc\d+\b/;

function mark(name, seat) {
  const colour = $(`#p${seat}`)?.closest(".player")?.className.match(COLOUR);
  if (name) name.className = colour ? `coloured ${colour}` : "";
}

function markNames() {
  mark($(".heading > div", dialog), $(".entry [name=seat]:is([type=hidden], :checked)", dialog)?.value);
  for (const hand of $$(".hand[data-seat]", dialog)) mark($("label", hand), hand.dataset.seat);
}

listen("yams:dialog", markNames);
on("change", "[name=seat]", markNames);
