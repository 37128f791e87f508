// The one socket client, for Yams and the relay alike.
import WebSocket from "ws";

const PATIENCE = 60_000;
const open = new Set();

export function openSocket({ port }, path, headers) {
  const options = { perMessageDeflate: false, skipUTF8Validation: true, headers };
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, options);
  open.add(socket);
  return socket;
}

export function closeSockets() {
  for (const socket of open) socket.removeAllListeners().on("error", () => {}).terminate();
  open.clear();
}

export function versionIn(board) {
  const found = /data-version=.(\d+)/.exec(board);
  return found ? Number(found[1]) : null;
}

// The viewers of one game, and the boards that they are owed.
export class Audience {
  size = 0;
  bytes = 0; // of the latest board
  #owed = new Map();

  add(socket) {
    let shown = -1;
    this.size += 1;
    socket.on("close", () => {
      throw new Error("A viewer was cut off");
    });
    socket.on("message", (data) => {
      const version = versionIn(data.latin1Slice(0, Math.min(80, data.length)));
      if (version === null) return;
      this.bytes = data.length;
      // A board is whole, so it also settles any older one that it overtook.
      while (shown < version) this.#owed.get(++shown)?.();
    });
  }

  // Resolves with the time at which the last viewer has this version.
  receives(version) {
    let missing = this.size;
    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Error(`${missing} viewers never got version ${version}`));
      const timer = setTimeout(giveUp, PATIENCE);
      this.#owed.set(version, () => {
        if (--missing) return;
        resolve(performance.now());
        clearTimeout(timer);
        this.#owed.delete(version);
      });
    });
  }
}
