// How long to wait, in milliseconds, after this many failures in a row. The wait doubles up to `most`.
// Up to half of it is left out at random, so that phones that failed together do not retry together.
export const backoff = (failures, { first = 500, most = 2400 } = {}) =>
  Math.min(first * 2 ** Math.max(failures - 1, 0), most) * (1 - Math.random() / 2);

// The wait that a reply's Retry-After asks for, or 0. Up to a second is added at random, for the same reason.
export const retryAfter = (seconds) => (Number(seconds) ? (Number(seconds) + Math.random()) * 1000 : 0);

// Before a write that has had no answer is sent again.
export const beforeResending = (tries) => backoff(tries, { first: 1400, most: 8000 });
