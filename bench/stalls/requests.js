import assert from "node:assert/strict";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { bystander } from "../client/bystander.js";
import { newKey } from "../client/entries.js";
import { Game } from "../client/game.js";
import { Group } from "../client/group.js";
import { request } from "../client/http.js";

const CHANGES = 4998; // with room for the end of the game
const SEATS = 20;
const OPEN_FILES = 256;

export async function* names(stage) {
  const server = await stage.yams();
  const [during, group] = [await bystander(stage, server), await Group.start(server)];
  const name = Array.from({ length: 1500 }, (_, number) => `P${number}`);
  const refused = (title, send) => during(title, () => assert.rejects(send, /^Error: 422 /));
  yield refused("refusing a game of 1,500 names", () => request(server, "/games", { name }));
  yield refused("refusing a result of 1,500 names", () => group.ask("/results", { name, key: newKey(), game: "yams" }));
  yield refused("refusing a draw of 1,500 names", () => group.ask("/tables/draw", { newcomers: name.join("\n") }));
}

export async function* connections(stage) {
  const server = await stage.yams({ openFiles: OPEN_FILES });
  const during = await bystander(stage, server, { Connection: "close" });
  yield during("more idle connections than open files, with a new connection for each entry", async () => {
    const idle = [];
    while (idle.length < 3 * OPEN_FILES) {
      idle.push(connect(server.port, "127.0.0.1").on("error", () => {})); // the server may close them
      await sleep(2);
    }
    await sleep(2000);
    for (const socket of idle) socket.destroy();
  });
}

export async function* game(stage) {
  const server = await stage.yams();
  const entries = [{ score: Array.from({ length: SEATS }, (_, seat) => 100 + seat) }];
  const long = await Game.start(server, { players: SEATS, preset: "custom", rules: { game: "points", title: "Rummy" }, entries });
  await long.enter();
  await stage.sql(
    server,
    `WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${CHANGES})
     INSERT INTO log_lines (game_id, number, key, action, data, at)
     SELECT game_id, n, key || n, action, data, at FROM numbers, log_lines`,
  );
  await stage.sql(server, `UPDATE games SET length = ${CHANGES}, version = ${CHANGES}`);
  const during = await bystander(stage, server);
  const ask = (title, path, fields) => during(title, () => request(server, long.path + path, fields, { Cookie: long.headers.Cookie }));
  yield ask("opening a game of 5,000 rounds and 20 seats, not yet in memory", "");
  for (const path of ["sheet.csv", "game.json", "log", "plain"]) yield ask(`its ${path}`, `/${path}`);
  yield ask("ending it", "/end", { version: CHANGES, key: newKey() });
  yield ask("its chart", "/aftermath");
  yield ask("deleting it", "/delete", {});
}
