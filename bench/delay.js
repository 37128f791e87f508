// A loopback proxy that holds every chunk for a while, each way: PORT TARGET MILLISECONDS.
import { connect, createServer } from "node:net";

const [port, target, delay] = process.argv.slice(2).map(Number);

function carry(from, to) {
  from.on("data", (chunk) => setTimeout(() => to.write(chunk), delay));
  from.on("close", () => setTimeout(() => to.end(), delay));
  from.on("error", () => to.destroy());
}

createServer({ noDelay: true }, (near) => {
  const far = connect({ host: "127.0.0.1", port: target, noDelay: true });
  carry(near, far);
  carry(far, near);
}).listen(port, "127.0.0.1");
