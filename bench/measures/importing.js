import { setTimeout as sleep } from "node:timers/promises";
import { entriesDuring, heldUp, timed } from "../client/bystander.js";
import { request } from "../client/http.js";
import { median, ms } from "../numbers.js";

const [FEW, MANY] = [5_000, 20_000]; // games, of four players each

function notebook(games) {
  const day = (game) => new Date(Date.UTC(2000, 0, 1 + Math.floor(game / 4))).toISOString().slice(0, 10);
  const row = (_, game) => [day(game), ...[3, 5, 7, 11].map((step) => 100 + ((game * step) % 199))].join();
  return ["Date,Ann,Bob,Cy,Di", ...Array.from({ length: games }, row)].join("\n");
}

async function newGroup(server) {
  const { headers } = await request(server, "/groups", {});
  const creator = { Cookie: headers["set-cookie"][0].split(";")[0] };
  return (path, fields) => request(server, `${headers.location}/${path}`, fields, creator);
}

export default async function importing(stage) {
  const server = await stage.yams();
  const [first, few, many] = [await newGroup(server), await newGroup(server), await newGroup(server)];
  const [short, long] = [notebook(FEW), notebook(MANY)];
  await first("import", { text: notebook(10), confirm: 1 }); // starts the process that reads files
  const small = await timed(() => few("import", { text: short, confirm: 1 }));
  const large = await timed(() => many("import", { text: long, confirm: 1 }));
  const ratio = large / MANY / (small / FEW);

  const usual = median((await entriesDuring(server, () => sleep(1000))).times);
  const group = await newGroup(server);
  const during = (title, path, fields) => heldUp(server, usual, title, () => group(path, fields));
  const rows = [
    { title: "20,000 games, and the ratio for each game", yams: ms(large), against: `${ms(small)}, 5,000`, ratio, target: "≤ 1.5 ×", met: ratio <= 1.5 },
    await during("during a preview of 20,000", "import", { text: long }),
    await during("while they are stored", "import", { text: long, confirm: 1 }),
    await during("while they are sent again", "import", { text: long, confirm: 1 }),
  ];
  const [, id] = (await group("import")).text.match(/name="import" value="(\w+)"/);
  return [...rows, await during("while they are taken back", "import/undo", { import: id })];
}
