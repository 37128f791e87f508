// The rules on a form follow its picks by a request, which may be slow or fail.
import { $ } from "../lib/dom.js";

const differs = (picked, shown) => $(`[name=${picked}]:checked`)?.value !== $(`[name=${shown}]`)?.value;

export const gameIsAhead = () => differs("game", "rules_for");
export const presetIsAhead = () => differs("preset", "shown_for");
