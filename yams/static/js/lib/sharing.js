// Copying and sharing. On plain http a phone has neither a clipboard API nor a share sheet.
import { $$, create, listen, on } from "./dom.js";

function offerShareSheet() {
  for (const button of $$("[data-share]")) button.hidden = !navigator.share;
}

function copyBySelecting(button) {
  const area = create("textarea", { value: button.dataset.copy, readOnly: true, className: "unseen" });
  button.after(area);
  area.select();
  area.setSelectionRange(0, area.value.length);
  const copied = document.execCommand("copy");
  area.remove();
  button.focus();
  return copied;
}

on("click", "[data-copy]", async (button) => {
  const byApi = navigator.clipboard?.writeText(button.dataset.copy).then(() => true, () => false);
  if ((byApi && (await byApi)) || copyBySelecting(button)) button.textContent = button.dataset.done;
});

on("click", "[data-share]", (button) => {
  const { text, url } = button.closest("[data-sharing]").dataset;
  // Closing the share sheet rejects, and is no error.
  navigator.share({ text, ...(url && { url }) }).catch(() => {});
});

on("focusin", "[data-sharing] input", (link) => link.select());

listen("yams:dialog", offerShareSheet);
offerShareSheet();
