import { Game } from "../client/game.js";
import { request } from "../client/http.js";
import { ms } from "../numbers.js";

const GAMES = 4;

// After each entry, the scorekeeper's page fetches the next dialogs. The other measures do not.
export default async function ahead(stage) {
  const yams = await stage.yams();
  let [cpu, fetches] = [0, 0];
  for (let played = 0; played <= GAMES; played++) {
    const game = await Game.start(yams);
    for (const _ of game.entries) {
      const before = yams.cpu();
      await request(yams, `${game.path}/entries/ahead`, null, game.headers);
      if (played) [cpu, fetches] = [cpu + yams.cpu() - before, fetches + 1]; // the first warms up
      await game.enter();
    }
  }
  return [{ title: "processor time to render the next dialogs", yams: ms(cpu / fetches) }];
}
