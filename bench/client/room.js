// A game on the relay. It speaks Socket.IO's wire format itself, to spare it a heavier client.
import assert from "node:assert/strict";
import { inParallel } from "../numbers.js";
import { newKey } from "./entries.js";
import { Audience, openSocket } from "./viewer.js";

const [OPEN, PING, PONG, CONNECT, EVENT] = ["0", "2", "3", "40", "42"];
const ENVELOPE = `${EVENT}["board",""]`.length;

export class Room {
  audience = new Audience();
  #name = newKey();
  #version = 0;
  #writer;

  constructor(server) {
    this.server = server;
  }

  async watch(count) {
    await inParallel(count, 50, async () => this.audience.add(await this.#join()));
    return this;
  }

  // Has a message of this many bytes sent to every viewer. Returns the milliseconds it took.
  async enter(bytes) {
    this.#writer ??= await this.#join();
    const arrival = this.audience.receives(++this.#version);
    const sent = performance.now();
    this.#writer.send(EVENT + JSON.stringify(["entry", this.#version, bytes - ENVELOPE]));
    const seenAt = await arrival;
    assert.equal(this.audience.bytes, bytes);
    return seenAt - sent;
  }

  #join() {
    const socket = openSocket(this.server, "/socket.io/?EIO=4&transport=websocket");
    return new Promise((resolve) => {
      socket.on("message", (data) => {
        const type = data.latin1Slice(0, Math.min(2, data.length));
        if (type === PING) socket.send(PONG);
        else if (type === CONNECT) resolve(socket);
        else if (type[0] === OPEN) socket.send(CONNECT + JSON.stringify({ room: this.#name }));
      });
    });
  }
}
