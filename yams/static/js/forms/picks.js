// The rules on a form follow its picks by a request, which may be slow or fail.
import { $ } from "../lib/dom.js";

export const gameIsAhead = () => $("[name=game]:checked")?.value !== $("#rules")?.dataset.for;
