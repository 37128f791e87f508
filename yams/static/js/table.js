// The table view: it stays lit, and follows the group into its next game.
import { $, listen } from "./common.js";
import { stayAwake } from "./awake.js";
import "./live.js";

function follow() {
  const next = $("#board [data-follow]");
  if (next) location.replace(`${next.pathname}/table${location.search}`);
}

listen("yams:board", follow);
follow();
stayAwake(true);
