// Adds up what a person typed, to show it at once. The server reads the text again for the score.
const SUM = /^[+-]?\d+([+-]\d+)*$/;

const tidy = (text) => text.replace(/[−–—‐‑－]/g, "-").replace(/\s*([+-])\s*/g, "$1").trim();

// The numbers of `12+7-3`. Text that is no sum has none.
export const termsOf = (text) => (SUM.test(tidy(text)) ? tidy(text).match(/[+-]?\d+/g).map(Number) : []);
export const sumOf = (text) => termsOf(text).reduce((sum, term) => sum + term, 0);
export const written = (value) => String(value).replaceAll("-", "−");

// A score in pencil. A blank is 0, and what is no sum stays as it was typed.
export const shown = (text) => (termsOf(text).length || !text.trim() ? written(sumOf(text)) : text);
