const FORMATS = { swiss: "two a table", tables: "tables of five", partners: "drawn partners" };
const MOST_SECONDS = { 100: 1, 200: 0.3 };
const ms = (seconds) => `${Math.round(seconds * 1000)} ms`;

// The draws of a tournament of 20 rounds. The first is apart, since it imports the library.
export default async function* draws(stage) {
  for (const [format, title] of Object.entries(FORMATS)) {
    for (const [entrants, most] of Object.entries(MOST_SECONDS)) {
      const { first, slowest, last } = stage.draws(entrants, format);
      yield {
        title: `the slowest of rounds 2 to 20, for ${entrants} entrants, ${title}`,
        yams: `${ms(slowest)} (round 1: ${ms(first)}, round 20: ${ms(last)})`,
        target: `≤ ${ms(most)}`,
        met: slowest <= most,
      };
    }
  }
}
