// An app installed on iOS opens a download over itself, with no way back. The share sheet can be closed.
import { on } from "./dom.js";
import { tryFirst } from "./leaving.js";
import { say, words } from "./notices.js";

const ready = new WeakMap(); // for a link, the file that waits for a second tap, and its own label

function explain(link, text) {
  link.closest("dialog")?.close();
  say("notice", text, { dismissible: true, inView: true });
}

const sendToBrowser = (link) => explain(link, words.noDownload.replace("{}", () => link.href));

async function fetchFile(link) {
  const reply = await tryFirst(link, link.href);
  if (!reply) return;
  if (!reply.ok) return location.assign(link.href); // a page that gives the reason, and a way back
  const content = await reply.blob().catch(() => explain(link, words.unreachable));
  const [, name] = reply.headers.get("Content-Disposition").match(/filename="(.+)"/);
  return content && new File([content], name, { type: content.type.split(";")[0] });
}

async function share(link, event) {
  event.preventDefault();
  if (!navigator.canShare) return sendToBrowser(link); // plain http has no share sheet
  if (link.ariaBusy) return;
  const earlier = ready.get(link);
  if (ready.delete(link)) link.textContent = earlier.label;
  const file = earlier?.file ?? (await fetchFile(link));
  if (!file) return;
  if (!navigator.canShare({ files: [file] })) return sendToBrowser(link);
  navigator.share({ files: [file] }).catch(({ name }) => {
    if (name === "AbortError" || name === "InvalidStateError") return; // closed, or already open
    if (earlier || name !== "NotAllowedError") return sendToBrowser(link);
    // A tap is only good for a moment, and the file took longer.
    ready.set(link, { file, label: link.textContent });
    link.textContent = words.fileReady;
  });
}

if (navigator.standalone && navigator.maxTouchPoints) on("click", "a[download]", share);
