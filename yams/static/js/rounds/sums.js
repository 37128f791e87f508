// Adds up what a person typed, to show it at once. The server reads the text again for the score.
const FLAT = /^[+-]?\d+([×+-]\d+)*$/;
const INNERMOST = /(^|[^\d)])\(([^()]*)\)(?![\d(])/;

const tidy = (text) => text.replace(/[−–—‐‑－]/g, "-").replace(/[*xX]/g, "×").replace(/\s*([×+()-])\s*/g, "$1").trim();
const productOf = (term) => term.split("×").reduce((product, n) => product * n, 1);

// NaN for text that is no sum.
export function sumOf(typed) {
  const text = tidy(typed);
  const added = (_all, before, inner) => before + (sumOf(inner) < 0 ? NaN : sumOf(inner));
  if (INNERMOST.test(text)) return sumOf(text.replace(INNERMOST, added));
  if (!FLAT.test(text)) return NaN;
  return text.match(/[+-]?[\d×]+/g).reduce((sum, term) => sum + productOf(term), 0);
}

export const hasTerms = (text) => /\d\D+\d/.test(text);
export const written = (value) => String(value).replaceAll("-", "−").replace(".5", "½");
