// A moment is shown as it happens. A page that is only catching up, after a load or a lost connection, shows none.
import { cheer } from "../lib/cheers.js";
import { $, listen } from "../lib/dom.js";
import { linkIsUp } from "./link.js";

const moment = () => $("#moment")?.dataset.moment;
let seen = moment();

listen("yams:board", () => {
  if (moment() !== seen && linkIsUp()) cheer();
  seen = moment();
});
