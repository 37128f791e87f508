// When a page dials its socket, when it asks for the board, and what it then knows of its link.
// This file uses no DOM, so that the benchmark can run thousands of pages with the same timings.
//
// A page without a socket asks for the board, which costs the server little, and dials only once
// it has had an answer.
import { backoff } from "../lib/backoff.js";

// In milliseconds. The server sends a heartbeat every 5 s.
const TICK = 250;
const OVERDUE = 7000; // a socket this silent is doubted
const DEAD = 12000; // a socket or a handshake this silent is given up
const DOUBT = 2500; // a page this long without an answer says that it is offline
const POLL = 1000;
const SPREAD = 8000; // the longest that a handshake is put off
const SLOWEST = 10000;
const PROMPT = 100; // an answer this quick met no queue
const PATIENCE = 30000; // with a busy server
const RUSH = 60000; // for this long after a restart, the server may be busy with everyone's return

// `page` has dial(), hangUp(), sweep(), hidden(), show(state), and ask(timeout), which resolves to
// whether the server answered. It calls heard() and closed() for its socket.
export function connect(page) {
  let heardAt = 0; // zero without a working socket
  let dialledAt = 0; // zero unless a handshake is under way
  let doubtedAt = 0; // the first ask since the last answer
  let askedAt = 0;
  let answeredAt = 0;
  let closedAt = 0; // the end of the last socket or handshake
  let nextAsk = Date.now() + POLL;
  let nextDial = 0;
  let rushUntil = 0;
  let asks = 0; // in a row, without an answer
  let dials = 0; // in a row, without a socket that lasted
  let underWay = 0;

  function dial() {
    heardAt = 0;
    dialledAt = Date.now();
    nextDial = dialledAt + backoff(++dials, { first: POLL, most: SLOWEST });
    page.dial();
  }

  function hangUp() {
    heardAt = dialledAt = 0;
    closedAt = Date.now();
    page.hangUp();
  }

  const redial = () => !heardAt && !dialledAt && Date.now() >= nextDial && dial();

  // No reply can mean a dead connection, which more tries get past, or a busy server, which more
  // tries make worse. After a closed socket or a refused request, it is taken for a busy server.
  async function ask() {
    const at = (askedAt = Date.now());
    const rush = at < rushUntil;
    const sweeping = !rush && !doubtedAt && setTimeout(page.sweep, 700);
    doubtedAt ||= at;
    asks++;
    underWay++;
    nextAsk = at + (rush ? backoff(underWay, { first: SLOWEST, most: PATIENCE }) : backoff(asks, { first: POLL }));
    const answered = await page.ask(rush ? PATIENCE : 5000);
    const now = Date.now();
    underWay--;
    clearTimeout(sweeping);
    if (answered) {
      answeredAt = now;
      doubtedAt = asks = 0;
      if (now - at > POLL) rushUntil = now + RUSH;
      if (now - heardAt > OVERDUE) page.show("polling");
      // A slow answer means a queue. Handshakes are spread out, so that entries do not wait behind them all.
      if (now - at > TICK) nextDial = Math.max(nextDial, now + Math.random() * Math.min(2 * (now - at), SPREAD));
      redial();
      // The slower the server is, the less often it is asked. A handshake gets time to finish first.
      nextAsk = now + Math.min(POLL + 4 * (now - at) * (1 + Math.random()), SLOWEST);
      if (rush && now - at > PROMPT && (dialledAt || !dials)) nextAsk = Math.max(nextAsk, now + OVERDUE);
    } else if (Math.max(heardAt, answeredAt) < at) {
      page.show("offline");
      nextDial = dials = 0;
      if (now - at > POLL) return;
      rushUntil = now + RUSH;
      nextAsk = at + backoff(asks);
    }
  }

  function tick() {
    const now = Date.now();
    // A busy server's heartbeats come late.
    if (now - heardAt < (now < rushUntil ? DEAD : OVERDUE)) return;
    // Giving up on a busy server would throw its work away, and ask for it again.
    const since = heardAt || dialledAt;
    if (since && now - since > (now < rushUntil ? PATIENCE : DEAD)) hangUp();
    if (page.hidden() || (!doubtedAt && answeredAt > closedAt)) redial();
    if (page.hidden()) return;
    if (doubtedAt && now - doubtedAt > DOUBT) page.show("offline");
    if (now >= nextAsk) ask();
  }

  const ticking = setInterval(tick, TICK);
  dial();

  return {
    ask,
    heard() {
      if (heardAt) nextDial = dials = 0;
      heardAt = Date.now();
      dialledAt = doubtedAt = asks = 0;
      page.show("live");
    },
    closed() {
      if (heardAt) {
        page.show("connecting");
        rushUntil = Date.now() + RUSH;
        nextAsk = Date.now() + backoff(1);
      }
      heardAt = dialledAt = 0;
      closedAt = Date.now();
      if (!doubtedAt) nextAsk = Math.min(nextAsk, closedAt + POLL);
    },
    // A phone that slept, or changed networks, has a dead socket, and nothing says so.
    wake() {
      page.show("connecting");
      doubtedAt = rushUntil = asks = dials = 0;
      dial();
      ask();
    },
    // Someone is looking: skip the wait, but leave a handshake that is under way alone.
    hurry() {
      if (!doubtedAt || Date.now() - askedAt < TICK) return;
      asks = 0;
      ask();
    },
    cutOff() {
      page.show("offline");
      doubtedAt ||= Date.now();
      hangUp();
    },
    stop() {
      clearInterval(ticking);
      nextDial = Infinity;
      hangUp();
    },
  };
}
