import { bystander } from "../client/bystander.js";
import { newKey } from "../client/entries.js";
import { Game } from "../client/game.js";
import { Group, groupWithResults, notebook } from "../client/group.js";
import { request } from "../client/http.js";
import { inParallel, kb } from "../numbers.js";

const RESULTS = 20_000;
const SHEETS = 4800; // of 52 entries, which is nearly all the lines that an archive may hold
const MEMBERS = 3000;
const PHONES = 30;

export async function* history(stage) {
  const server = await stage.yams();
  const group = await groupWithResults(stage, server, RESULTS);
  const during = await bystander(stage, server);
  const ask = (title, path, fields) => during(title, () => group.ask(path, fields));
  const summary = () => request(server, `${group.game.path}/aftermath`);
  yield during("30 phones wait for 20,000 results to be added up", () => inParallel(PHONES, PHONES, summary));
  yield ask("their group’s page", "");
  yield ask("a member’s page", "/member?name=Member+1");
  for (const path of ["history.csv", "evenings.csv"]) yield ask(path, `/${path}`);
  const [result] = (await request(server, `${group.game.path}/share`)).text.match(/\/r\/\w+/);
  yield during("the first picture of a result", () => request(server, `${result}/picture.png`));
  yield ask("merging two members", "/merge", { member: "Ann", into: "Member 1" });
  yield during("deleting the merged member’s only game", () => request(server, `${group.game.path}/delete`, { result: 1 }, group.headers));
  const other = await Group.start(server, group);
  yield ask("joining the group to another", "/join", { into: other.id });
  yield during("deleting that group", () => other.ask("/delete", {}));
}

export async function* members(stage) {
  const server = await stage.yams();
  const group = await groupWithResults(stage, server, 2 * MEMBERS, MEMBERS);
  const during = await bystander(stage, server);
  const ask = (title, path) => during(title, () => group.ask(path));
  yield ask("the page of a group with 3,000 members", "");
  yield ask("its last page, by name", "?sort=name&page=60");
  yield ask("the same, by rating", "?sort=rating&page=60");
  yield ask("its Manage page", "/manage");
  const size = Buffer.byteLength((await group.ask("")).text) / 1000;
  yield { title: "the size of its page, not compressed", yams: kb(size), target: "≤ 100 KB", met: size <= 100 };
}

async function withSheets(stage) {
  const server = await stage.yams();
  const game = await Game.start(server);
  await game.playTo(game.entries.length);
  stage.fillGroup(server, SHEETS);
  return { server, game, group: await Group.of(game), during: await bystander(stage, server) };
}

export async function* sheets(stage) {
  const { server, game, group, during } = await withSheets(stage);
  yield during("the page of a group with 4,800 sheets", () => group.ask(""));
  yield during("its creator’s home page", () => request(server, "/", undefined, group.headers));
  yield during("tonight’s tables in it", () => group.ask("/tonight"));
  yield during("starting a game in it", () => Game.start(server, { group, names: ["Ann", "Bob"] }));
  const noted = { key: newKey(), date: "2020-01-01", game: "yams", name: ["Annie", "Cy"], total: [200, 100] };
  yield during("adding a result to it", () => group.ask("/results", noted));
  await group.ask("/results", { ...noted, key: newKey(), name: ["Anne", "Cy"] });
  await group.ask("/merge", { member: "Annie", into: "Anne" });
  yield during("deleting one of its games, with a member merged", () => request(server, `${game.path}/delete`, {}, group.headers));
  const other = await Group.start(server, group);
  yield during("joining it to another", () => group.ask("/join", { into: other.id }));
  yield during("deleting that group", () => other.ask("/delete", {}));
}

async function* importing(during, group, what, bytes) {
  yield during(`importing ${what}`, () => group.import(bytes, { shape: "by_game", confirm: 1 }));
  yield during("a preview of the same file again", () => group.import(bytes));
  yield during("taking the import back", () => group.takeImportBack());
}

export async function* spreadsheet(stage) {
  const server = await stage.yams();
  const [during, group, bytes] = [await bystander(stage, server), await Group.start(server), notebook(RESULTS)];
  yield during("a preview of 20,000 pasted games", () => group.ask("/import", { text: bytes }));
  yield* importing(during, group, "them as a file", bytes);
}

export async function* archive(stage) {
  const { server, group, during } = await withSheets(stage);
  let file;
  yield during("exporting an archive of 4,800 sheets", async () => (file = (await group.ask("/archive.json.gz")).raw));
  yield* importing(during, await Group.start(server), "it", file);
}

export async function* club(stage) {
  const server = await stage.yams();
  const [during, group] = [await bystander(stage, server), await Group.start(server)];
  const fields = { newcomers: Array.from({ length: 200 }, (_, number) => `Player ${number}`).join("\n"), size: 2 };
  let page;
  yield during("drawing 200 people into 100 tables", async () => (page = await group.ask("/tables/draw", fields)));
  const [, draw] = page.text.match(/name="draw" value="(\w+)"/);
  yield during("starting those tables", async () => (page = await group.ask("/tables", { ...fields, draw })));
  const open = () => request(server, page.headers.location, undefined, group.headers);
  yield during("30 phones open tonight’s page", () => inParallel(PHONES, PHONES, open));
}
