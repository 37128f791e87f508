// Links and forms that lead to another page keep this one if the server is down.
import { create, listen, parse } from "./dom.js";
import { beginWait, endWait } from "./requests.js";
import { say, words } from "./notices.js";

const PATIENCE = 15000; // milliseconds

// A browser shows its own error page when a navigation fails, so the request is made from here first.
// Returns the reply, unless it is a failure.
export async function tryFirst(tapped, url, options) {
  const mayArrive = options?.method === "POST" && navigator.onLine;
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), PATIENCE);
  beginWait(tapped, limit);
  const reply = await fetch(url, { ...options, signal: limit.signal }).catch(() => null);
  clearTimeout(timer);
  endWait(limit);
  if (reply?.headers.has("Yams") && reply.status < 500) return reply;
  const refusal = reply?.headers.has("Yams") && parse(await reply.text()).querySelector("#refusal");
  tapped.closest("dialog")?.close();
  say("notice", refusal?.textContent ?? (mayArrive ? words.unanswered : words.unreachable), { inView: true });
}

listen("click", async (_, event) => {
  const link = event.target.closest("a[data-leaves]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!link.ariaBusy && (await tryFirst(link, link.href))) location.assign(link.href);
});

let leaving = null; // the form whose next page is on its way
addEventListener("pageshow", () => (leaving = null));

listen("submit", async (_, event) => {
  const form = event.target;
  if (!form.matches("[data-leaves]") || event.defaultPrevented) return;
  if (event.submitter?.hasAttribute("formaction")) return; // such a button leads somewhere else
  event.preventDefault();
  if (leaving === form) return; // a double tap must not start two games
  leaving = form;
  const button = event.submitter ?? form;
  const body = new URLSearchParams(new FormData(form));
  if (button.name) body.append(button.name, button.value);
  const reply = await tryFirst(button, form.action, { method: "POST", body });
  setTimeout(() => (leaving = null), reply ? 2000 : 0);
  if (reply?.redirected) return location.assign(reply.url);
  if (!reply) return;
  // A refused form changed nothing. Sent again by the browser, it comes back as a page with its reason.
  if (button.name) form.append(create("input", { type: "hidden", name: button.name, value: button.value }));
  form.submit();
});
