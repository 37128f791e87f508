// Release 1.0 kept the home page's lists in this browser. They are handed to the server, once.
import { $, fetchText, load, store } from "./common.js";

const LISTS = ["g", "group"];
const recent = $("#recent");
const ids = new URLSearchParams(LISTS.flatMap((list) => [load(list) ?? []].flat().map((id) => [list, id])));

fetchText(recent.dataset.record, ids).then(({ status }) => {
  if (status !== 204) return; // the next visit tries again
  for (const list of LISTS) store(list, null);
  htmx.process(recent);
  htmx.trigger(recent, "handed");
});
