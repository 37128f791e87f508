// The least that a live sheet costs: Socket.IO, with nothing checked, scored or stored. PORT.
import { createServer } from "node:http";
import { Server } from "socket.io";

// Any plain request collects the garbage, which must not count as the viewers' memory.
const http = createServer((_request, response) => {
  globalThis.gc();
  response.end();
});

new Server(http, { transports: ["websocket"] }).on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("entry", (version, length) => {
    socket.to(room).emit("board", `data-version='${version}'`.padEnd(length));
  });
});
http.listen({ port: Number(process.argv[2]), host: "127.0.0.1", backlog: 4096 });
