// Helpers for selectors, events and scrolling.
export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

// Listens on the document, since the board and the dialog are replaced under their listeners.
// It listens in the capture phase, so that a form is tidied before htmx reads it.
export function on(type, selector, handler) {
  const listener = (event) => {
    const element = event.target.closest?.(selector);
    if (element) handler(element, event);
  };
  document.addEventListener(type, listener, true);
}

export const emit = (type, detail) => document.dispatchEvent(new CustomEvent(type, { detail }));
export const listen = (type, handler) => document.addEventListener(type, (event) => handler(event.detail, event));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

// Scrolls as little as it takes. Where not everything fits, the last one wins.
export const reveal = (...parts) => parts.forEach((part) => part?.scrollIntoView({ block: "nearest" }));

// A refusal is shown with the fields that it is about.
export function showRefusal(within) {
  const refusal = $("#refusal", within);
  if (refusal) reveal($("[aria-invalid]", within) ?? refusal.closest("fieldset"), refusal);
}

export const swap = (target, text, how) => htmx.swap({ sourceElement: target, target, text, swap: how });

export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);
