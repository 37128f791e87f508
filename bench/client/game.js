// A game on Yams: its scorekeeper, and its spectators.
import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { retryAfter } from "../../yams/static/js/lib/backoff.js";
import { inParallel } from "../numbers.js";
import { newKey, wholeGame } from "./entries.js";
import { request } from "./http.js";
import { Audience, openSocket, versionIn } from "./viewer.js";

export class Game {
  audience = new Audience();
  version = 0;

  // In a `group`, its creator starts the game, since only members may.
  static async start(server, { players = 4, preset = "french", group, rules = {}, entries, names } = {}) {
    names ??= Array.from({ length: players }, () => `P${newKey().slice(0, 6)}`);
    const fields = [["name", names], ["preset", preset], ["group", group?.id ?? ""], ...Object.entries(rules)];
    const { headers } = await request(server, "/games", fields, group?.headers);
    const cookie = group?.headers.Cookie ?? headers["set-cookie"][0].split(";")[0];
    return Object.assign(new Game(), {
      server,
      path: headers.location,
      headers: { Cookie: cookie, "HX-Request": "true" },
      entries: entries ?? wholeGame(players, preset),
    });
  }

  async watch(count) {
    await inParallel(count, 50, async () => {
      const socket = openSocket(this.server, `${this.path}/live`);
      this.audience.add(socket);
      await once(socket, "message");
    });
    return this;
  }

  // Makes the next entry. Returns the milliseconds until its last viewer had it, and its answer.
  async enter(sent = performance.now()) {
    const fields = { ...this.entries[this.version], version: this.version, key: newKey() };
    const version = ++this.version;
    const [seenAt, answeredAt] = await Promise.all([
      this.audience.size ? this.audience.receives(version) : sent,
      this.#send(fields).then(({ text }) => {
        assert.equal(versionIn(text), version);
        return performance.now();
      }),
    ]);
    return { seen: seenAt - sent, done: Math.max(seenAt, answeredAt) - sent };
  }

  async #send(fields) {
    try {
      return await request(this.server, `${this.path}/entries`, fields, this.headers);
    } catch (error) {
      if (error.status !== 503) throw error;
      await sleep(retryAfter(error.headers["retry-after"]));
      return this.#send(fields);
    }
  }

  async playTo(version) {
    while (this.version < version) await this.enter();
    return this;
  }

  async storedVersion() {
    return versionIn((await request(this.server, `${this.path}/board`)).text);
  }

  async group() {
    return /\/group\/(\w+)/.exec((await request(this.server, this.path)).text)[1];
  }
}
