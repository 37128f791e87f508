export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

// Listens on the document, since the board and the dialog are replaced under their listeners.
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  });
}

export const tell = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));
export const hear = (type, handler) => document.addEventListener(type, (event) => handler(event.detail));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

export const swap = (target, text, how = "innerHTML") =>
  htmx.swap({ sourceElement: target, target, text, swap: how });

export const encode = (form) => new URLSearchParams(new FormData(form));

// A reply's status and text. The status is 0 if none came in time.
export async function ask(url, body, timeout = 8000) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), timeout);
  try {
    const method = body ? "POST" : "GET";
    // Through the cache, a request would queue behind a hanging one for the same address.
    const reply = await fetch(url, { method, body, cache: "no-store", headers: { "HX-Request": "true" }, signal: limit.signal });
    return { status: reply.status, text: await reply.text() };
  } catch {
    return { status: 0, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

// Storage can be full or forbidden, and the page must work all the same.
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

// Puts an id at the head of one of the lists that the home page shows.
export const remember = (list, id) => keep(list, [...new Set([id, ...(recall(list) ?? [])])].slice(0, 20));

export function keep(name, value) {
  try {
    if (value) localStorage.setItem(name, JSON.stringify(value));
    else localStorage.removeItem(name);
  } catch {}
}
