// Adds up what a person typed, to show it at once. The server reads the text again for the score.
const FLAT = /^[+-]?\d+([×+-]\d+)*$/;
const INNERMOST = /(^|[^\d)])\(([^()]*)\)(?![\d(])/;

const tidy = (text) => text.replace(/[−–—‐‑－]/g, "-").replace(/[*xX]/g, "×").replace(/\s*([×+()-])\s*/g, "$1").trim();

// NaN for text that is no sum.
export function sumOf(typed) {
  const text = tidy(typed);
  if (INNERMOST.test(text)) return sumOf(text.replace(INNERMOST, (_all, before, inner) => before + (sumOf(inner) < 0 ? NaN : sumOf(inner))));
  if (!FLAT.test(text)) return NaN;
  return text.match(/[+-]?[\d×]+/g).reduce((sum, term) => sum + term.split("×").reduce((product, n) => product * n, 1), 0);
}

export const hasTerms = (text) => /\d\D+\d/.test(text);
export const written = (value) => String(value).replaceAll("-", "−").replace(".5", "½");
