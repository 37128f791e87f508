import { Group, notebook } from "../client/group.js";
import { ms, timed } from "../numbers.js";

const [FEW, MANY] = [5_000, 20_000]; // games

export default async function importing(stage) {
  const server = await stage.yams();
  const time = async (games) => {
    const [group, text] = [await Group.start(server), notebook(games)];
    return timed(() => group.ask("/import", { text, shape: "by_game", confirm: 1 }));
  };
  await time(10); // loads the code that imports
  const [small, large] = [await time(FEW), await time(MANY)];
  const ratio = large / MANY / (small / FEW);
  return [
    { title: "20,000 games, and the ratio for each game", yams: ms(large), against: `${ms(small)}, 5,000`, ratio, target: "≤ 1.5 ×", met: ratio <= 1.5 },
  ];
}
