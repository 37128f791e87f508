import assert from "node:assert/strict";

const RIVAL = "yatzy-solver";
const MOST_MEGABYTES = 150;
const seconds = (value) => `${value.toFixed(1)} s`;

// The table of best play for Yatzy, by Yams on one core and by a solver in Rust on all of them.
export default async function coach(stage) {
  const python = stage.pythonWith(`${RIVAL}==1.0.0`);
  const ours = stage.solve("yatzy");
  const theirs = python && stage.solve(RIVAL, python);
  const largest = stage.solve("largest");
  for (const { total } of theirs ? [ours, theirs] : [ours]) assert.equal(total.toFixed(4), "248.4400");

  const time = (title, kind) => {
    const row = { title, yams: seconds(ours[kind]) };
    if (!theirs) return { ...row, against: `${RIVAL} did not install` };
    const ratio = ours[kind] / theirs[kind];
    return { ...row, against: `${seconds(theirs[kind])}, ${RIVAL}`, ratio, target: "≤ 1 ×", met: ratio <= 1 };
  };
  const memory = (title, { megabytes }) => {
    return { title, yams: `${megabytes.toFixed(0)} MB`, target: `< ${MOST_MEGABYTES} MB`, met: megabytes < MOST_MEGABYTES };
  };
  return [
    time("the table for Yatzy, by the clock", "clock"),
    time("the same, in processor time", "processor"),
    memory("memory while it is solved", ours),
    memory("the same, for the largest house rules", largest),
  ];
}
