// Teams on the start form. While they are on, each name that is sent has a `team` sent beside it.
import { $, $$, on } from "../lib/dom.js";

// Players usually sit so that the teams alternate, so a new name goes to the smallest team.
function smallestTeam(usual) {
  const chosen = $$("[data-names] select:enabled").map(({ value }) => Number(value));
  const sizes = Array.from({ length: Math.max(2, usual, ...chosen) }, (_, n) => chosen.filter((team) => team === n + 1).length);
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

function update() {
  const [part, wanted] = [$("#teams"), $("#in-teams")];
  const usual = $("[data-teams]")?.dataset.teams;
  part.hidden = usual === undefined;
  // It is empty while a rule is mistyped, which must not undo the teams.
  if (usual && usual !== part.dataset.usual) {
    wanted.checked = usual !== "0";
    part.dataset.usual = usual;
  }
  const off = usual === undefined || !wanted.checked;
  for (const line of $$("[data-names] li")) {
    const name = $("[name=name]", line);
    if (!off && !$("select", line)) (name.closest("label") ?? name).after($("template", part).content.cloneNode(true));
    const team = $("select", line);
    if (!team) continue;
    team.disabled = off || (name.type === "checkbox" && !name.checked);
    if (!team.disabled && !team.value) team.value = smallestTeam(Number(usual));
  }
}

if ($("#teams")) {
  on("change", "#in-teams, [data-names] input", update);
  // Lines are added, the rules are swapped in, and Back puts the whole form back.
  new MutationObserver(update).observe($("#teams").closest("form"), { childList: true, subtree: true });
  update();
}
