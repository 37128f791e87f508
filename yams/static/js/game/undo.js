// What a waiting undo leaves, when it takes back an inked change that is no entry. The board's Undo tells it.
import { $ } from "../lib/dom.js";

const undone = (steps) => (steps[0]?.action === "undo" && $("#undo")?.dataset) || {};

// As after a change of name in a finished game, or after Play on.
export const undoLeavesItOver = (steps) => steps.length === 1 && undone(steps).thenOver === "true";

// The seats that then play, in order. Undefined if no such undo waits.
export const playingAfter = (steps) => undone(steps).turns?.split(" ");
