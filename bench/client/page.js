// An open page without a browser. Its timings are those of the real page's own module.
import http from "node:http";
import { connect } from "../../yams/static/js/live/connection.js";
import { request } from "./http.js";
import { openSocket, versionIn } from "./viewer.js";

export class Page {
  state = "connecting";
  version = 0;
  requests = 0; // polls and handshakes
  currentAt = 0; // when it last stopped being cut off
  liveAt = 0;
  #agent = new http.Agent({ keepAlive: true, maxSockets: 6 }); // as a browser's
  #socket;
  #connection;

  constructor(game) {
    this.game = game;
    this.#connection = connect({
      dial: () => this.#dial(),
      hangUp: () => this.#hangUp(),
      ask: (timeout) => this.#ask(timeout),
      sweep: () => Array.from({ length: 5 }, () => this.#ask(400)),
      show: (state) => this.#show(state),
      hidden: () => false,
    });
  }

  close() {
    this.#connection.stop();
    this.#agent.destroy();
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
    this.#socket = openSocket(this.game.server, `${this.game.path}/live?lang=en`)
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
    const path = `${this.game.path}/board?lang=en&shown=${this.version}`;
    const how = { agent: this.#agent, signal: AbortSignal.timeout(timeout) };
    const reply = await request(this.game.server, path, null, { "HX-Request": "true" }, how).catch(() => null);
    if (reply) this.#take(reply.text);
    return Boolean(reply);
  }
}
