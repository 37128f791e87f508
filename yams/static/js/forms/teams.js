// Teams on the start form. While they are on, each name that is sent has a `team` sent beside it.
import { $, $$, on } from "../lib/dom.js";
import { gameIsAhead } from "./picks.js";

// Players usually sit so that the teams alternate, so a new name goes to the smallest team.
function smallestTeam(usual) {
  const chosen = $$("[data-names] select:enabled").map(({ value }) => Number(value));
  const sizes = Array.from({ length: Math.max(2, usual, ...chosen) }, (_, n) => chosen.filter((team) => team === n + 1).length);
  return sizes.indexOf(Math.min(...sizes)) + 1;
}

// Undefined for a game with no teams. It is empty while the rules are mistyped,
// which must not undo the teams. The server then compares the rules with the field `usual_teams`.
function usualTeams({ fixedTeams, takesTeams }) {
  if (takesTeams === undefined) return fixedTeams;
  return gameIsAhead() ? takesTeams : $("[data-teams]")?.dataset.teams;
}

// The rules say whether the group has ratings for their game.
function offerBalanced() {
  const box = $("#balanced");
  if (box) box.disabled = box.closest("label").hidden = !$("[data-can-balance]");
}

function update() {
  offerBalanced();
  const [part, wanted, known] = [$("#teams"), $("#in-teams"), $("[name=usual_teams]")];
  const game = $("[name=game]:checked").dataset;
  const usual = usualTeams(game);
  part.hidden = usual === undefined;
  wanted.closest("label").hidden = Boolean(game.fixedTeams);
  if (game.fixedTeams || (usual && usual !== known.value)) {
    wanted.checked = usual !== "0";
    known.value = usual;
  }
  const off = usual === undefined || !wanted.checked;
  for (const line of $$("[data-names] li")) {
    const name = $("[name=name]", line);
    if (!off && !$("select", line)) (name.closest("label") ?? name).after($("template", part).content.cloneNode(true));
    const team = $("select", line);
    if (!team) continue;
    team.disabled = off || (name.type === "checkbox" && !name.checked);
    for (const option of team.options) option.hidden = !option.value || Number(option.value) > game.fixedTeams;
    if (team.selectedOptions[0].hidden) team.value = "";
  }
  for (const team of $$("[data-names] select:enabled")) team.value ||= smallestTeam(Number(usual));
}

// Where the teams must be equal, a change of game or of players deals them again if they no longer are.
function balance() {
  const count = Number($("[name=game]:checked").dataset.fixedTeams);
  const teams = $$("[data-names] select:enabled").filter((team) => $("[name=name]", team.closest("li")).value.trim());
  const share = teams.length / count;
  if (!Number.isInteger(share)) return;
  if (teams.some(({ value }) => teams.filter((team) => team.value === value).length !== share)) {
    teams.forEach((team, n) => (team.value = (n % count) + 1));
  }
}

if ($("#teams")) {
  on("change", "#in-teams, #games, [data-names] input", () => {
    update();
    balance();
  });
  on("change", "[name=draw_teams]", (changed) => {
    for (const box of $$("[name=draw_teams]")) box.checked &&= box === changed;
  });
  // Lines are added, the rules are swapped in, and Back puts the whole form back.
  new MutationObserver(update).observe($("#teams").closest("form"), { childList: true, subtree: true });
  update();
}
