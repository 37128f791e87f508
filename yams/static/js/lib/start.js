// The last step of every page's script. Until now htmx has answered no tap and opened no socket.
import { emit } from "./dom.js";
import "./requests.js";

export function start() {
  htmx.process(document.body);
  emit("yams:started");
  document.documentElement.toggleAttribute("data-ready", true);
}
