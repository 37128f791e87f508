// A group on Yams, as its creator.
import { Game } from "./game.js";
import { request, upload } from "./http.js";

const NAMES = ["Ann", "Bob", "Cy", "Di"];
const ROUND = { score: [1, 5, 9, 20], finisher: 0 };

export class Group {
  constructor(server, id, cookie) {
    Object.assign(this, { server, id, headers: { Cookie: cookie } });
  }

  // A new group of the same creator as `beside`, or of a new device.
  static async start(server, beside) {
    const { headers } = await request(server, "/groups", {}, beside?.headers);
    const cookie = beside?.headers.Cookie ?? headers["set-cookie"][0].split(";")[0];
    return new Group(server, headers.location.split("/").pop(), cookie);
  }

  static async of(game) {
    return new Group(game.server, await game.group(), game.headers.Cookie);
  }

  ask(path, fields) {
    return request(this.server, `/group/${this.id}${path}`, fields, this.headers);
  }

  import(bytes, fields) {
    return upload(this.server, `/group/${this.id}/import`, bytes, fields, this.headers);
  }

  async takeImportBack() {
    const [, id] = (await this.ask("/import")).text.match(/name="import" value="(\w+)"/);
    return this.ask("/import/undo", { import: id });
  }
}

// A game of Skyjo that its first round ends.
export const shortGame = (server, group) =>
  Game.start(server, { names: NAMES, group, rules: { game: "skyjo", limit: 1 }, entries: [ROUND] });

// The first group of a server: one game, and earlier results among "Member 1", "Member 2" and so on.
export async function groupWithResults(stage, server, count, members) {
  const game = await (await shortGame(server)).playTo(1);
  stage.fillHistory(server, count, members);
  return Object.assign(await Group.of(game), { game });
}

// A spreadsheet of this many games, of four players each.
export function notebook(games) {
  const day = (game) => new Date(Date.UTC(2000, 0, 1 + Math.floor(game / 4))).toISOString().slice(0, 10);
  const row = (_, game) => [day(game), ...[3, 5, 7, 11].map((step) => 100 + ((game * step) % 199))].join();
  return [`Date,${NAMES}`, ...Array.from({ length: games }, row)].join("\n");
}
