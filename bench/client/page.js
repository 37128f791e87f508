// An open page without a browser. Its timings are those of the real page's own modules.
import http from "node:http";
import { beforeResending, retryAfter } from "../../yams/static/js/lib/backoff.js";
import { connect } from "../../yams/static/js/live/connection.js";
import { inParallel, until } from "../numbers.js";
import { newKey } from "./entries.js";
import { request } from "./http.js";
import { openSocket, versionIn } from "./viewer.js";

const PATIENCE = 8000; // with one try of a write
const SLOW = 700; // a queue that lasts this long makes the page sweep its connections

export class Page {
  state = "connecting";
  version = 0;
  requests = 0; // polls and handshakes
  refusals = 0;
  currentAt = 0; // when it last stopped being cut off
  liveAt = 0;
  #agent = new http.Agent({ keepAlive: true, maxSockets: 6 }); // as a browser's
  #busyUntil = 0;
  #writing = Promise.resolve();
  #waiting = 0;
  #late;
  #socket;
  #connection;

  // So many live pages of each game. The first of each are the scorekeepers', in the order of the games.
  static open(games, each) {
    return inParallel(games.length * each, 40, async (index) => {
      const page = new Page(games[index % games.length], index < games.length);
      await until(() => page.state === "live");
      return page;
    });
  }

  constructor(game, keepsScore) {
    this.game = game;
    this.headers = keepsScore ? game.headers : { "HX-Request": "true" };
    this.#connection = connect({
      dial: () => this.#dial(),
      hangUp: () => this.#hangUp(),
      ask: (timeout) => this.#ask(timeout),
      sweep: () => this.#sweep(),
      busy: () => this.#busy(),
      show: (state) => this.#show(state),
      hidden: () => false,
    });
  }

  close() {
    this.#connection.stop();
    this.#agent.destroy();
  }

  // Queues the game's next entry, as the scorekeeper's page does. Resolves once it is answered.
  enter() {
    const { game } = this;
    const fields = { ...game.entries[game.version], version: game.version++, key: newKey() };
    if (!this.#waiting++) this.#late = setTimeout(() => this.#sweep(), SLOW);
    this.#writing = this.#writing.then(() => this.#send(fields));
    return this.#writing.then(() => --this.#waiting || clearTimeout(this.#late));
  }

  // Tries overlap, unless the server has said how long to wait.
  #send(fields) {
    let [timer, tries, done] = [null, 0, false];
    return new Promise((resolve, reject) => {
      const tryIn = (wait) => {
        clearTimeout(timer);
        if (!done) timer = setTimeout(attempt, wait);
      };
      const attempt = async () => {
        tryIn(beforeResending(++tries));
        const { reply, error, wait } = await this.#request("/entries", fields, PATIENCE);
        if (wait) tryIn(wait);
        if (error?.status < 500) reject(error);
        if (!reply) return;
        done = true;
        clearTimeout(timer);
        resolve();
      };
      attempt();
    });
  }

  async #request(path, fields, timeout) {
    const how = { agent: this.#agent, signal: AbortSignal.timeout(timeout) };
    try {
      return { reply: await request(this.game.server, this.game.path + path, fields, this.headers, how) };
    } catch (error) {
      const wait = retryAfter(error.headers?.["retry-after"]);
      if (wait) [this.#busyUntil, this.refusals] = [Date.now() + wait, this.refusals + 1];
      return { error, wait };
    }
  }

  #busy() {
    return Date.now() < this.#busyUntil;
  }

  #sweep() {
    for (let n = 0; n < 5 && !this.#busy(); n++) this.#ask(400);
  }

  #show(state) {
    const current = (one) => one === "live" || one === "polling";
    if (current(state) && !current(this.state)) this.currentAt = performance.now();
    if (state === "live" && this.state !== "live") this.liveAt = performance.now();
    this.state = state;
  }

  #hangUp() {
    this.#socket?.removeAllListeners().on("error", () => {}).terminate();
  }

  #dial() {
    this.#hangUp();
    this.requests += 1;
    this.#socket = openSocket(this.game.server, `${this.game.path}/live?lang=en`, this.headers)
      .on("error", () => {})
      .on("close", () => this.#connection.closed())
      .on("message", (data) => {
        const start = data.latin1Slice(0, Math.min(80, data.length));
        this.#connection.heard();
        if (start[0] !== "{") this.#take(start);
        else if (JSON.parse(start).version !== this.version) this.#connection.ask();
      });
  }

  #take(board) {
    this.version = Math.max(this.version, versionIn(board) ?? 0);
  }

  async #ask(timeout) {
    this.requests += 1;
    const { reply } = await this.#request(`/board?lang=en&shown=${this.version}`, null, timeout);
    if (reply) this.#take(reply.text);
    return Boolean(reply);
  }
}
