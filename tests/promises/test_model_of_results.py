"""Any run of rounds, players, ends, winners and takeovers gives the standings of a simple model."""

from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.games import group_of, standings
from tests.support.groups import id_in, result_of
from tests.support.phone import Phone

NAMES = ["Grace", "Liam", "Chloé", "Omar", "Inès"]
SHEET = ["limit", "names", "given", "starts", "left", "removed", "rounds", "ended", "overtime"]
SHEET += ["named"]

seats, points = st.integers(0, 3), st.integers(0, 30)


class SkyjoEvening(RuleBasedStateMachine):
    """Players come and go, the game ends and reopens, and the standings follow."""

    def __init__(self, app, clock):
        super().__init__()
        self.phone, self.limit, self.names = Phone(app), 40, NAMES[:3]
        self.game = self.phone.start(*self.names, game="skyjo", limit=self.limit)
        self.group = group_of(self.phone, self.game)
        self.given = [0, 0, 0]  # by seat: the starting total, and what each return added
        self.starts, self.left, self.removed = {}, set(), set()
        self.rounds = []  # each has its scores by seat, and the seats that have not returned since
        self.ended = self.overtime = False
        self.named = None  # the seats that the table gave the win to, and the tie that this broke
        self.earlier = None  # the sheet that an undo gives
        self.clock, self.creator = clock, self.phone  # `phone` has the pen
        self.left_by_creator, self.untouched = None, True  # a sheet, and whether none came after it
        self.counted = True

    @property
    def sheet(self):
        own = {name: getattr(self, name) for name in SHEET}
        return deepcopy(own) | {"earlier": self.earlier}

    @property
    def seated(self):
        return set(range(len(self.names))) - self.removed

    @property
    def playing(self):
        return self.seated - self.left

    @property
    def played(self):
        return {seat for scores, _ in self.rounds for seat in scores}

    @property
    def totals(self):
        return [
            given + sum(scores.get(seat, 0) for scores, _ in self.rounds)
            for seat, given in enumerate(self.given)
        ]

    @property
    def complete(self):
        may_end = {seat for _, stayed in self.rounds for seat in stayed} & self.playing
        return any(self.totals[seat] >= self.limit for seat in may_end)

    @property
    def over(self):
        return self.ended or (self.complete and not self.overtime)

    def ranks(self, first=()):
        counted = self.played if self.over else self.seated
        places = [
            () if seat in first else (0, seat in self.left, total) if seat in counted else (1,)
            for seat, total in enumerate(self.totals)
        ]
        return [1 + sum(other < place for other in places) for place in places]

    @property
    def leaders(self):
        return {seat for seat, rank in enumerate(self.ranks()) if rank == 1}

    @property
    def winners(self):
        named, tie = self.named or ((), None)
        return named if self.over and tie in (None, self.leaders) else ()

    def send(self, path, allowed, **fields):
        assert self.phone.send(self.game, path, **fields).status == (200 if allowed else 422)
        if allowed:
            self.untouched = False
            if path not in ("undo", "restore"):
                self.earlier = self.sheet
            if self.phone is self.creator:
                self.left_by_creator = None
        return allowed

    @rule(sums=st.lists(points, min_size=8, max_size=8))
    def write(self, sums):
        scores = {seat: sums[n] for n, seat in enumerate(sorted(self.playing))}
        finisher = min(scores)
        scores[finisher] = 0  # so that nothing doubles
        if self.send("entries", not self.over, score=list(scores.values()), finisher=finisher):
            self.rounds.append((scores, set(scores)))
            self.named = None

    @rule()
    def undo(self):
        if self.send("undo", bool(self.earlier)):
            vars(self).update(deepcopy(self.earlier))

    @rule(named=st.sets(seats, max_size=2))
    def name_the_winners(self, named):
        if self.send("winner", bool(self.over and named and named <= self.played), seat=[*named]):
            breaks_a_tie = len(self.leaders) > 1 and named <= self.leaders
            self.named = named, self.leaders if breaks_a_tie else None

    @rule()
    def end_or_reopen(self):
        self.send("reopen" if self.over else "end", True)
        if self.over:
            self.ended, self.overtime, self.named = False, self.complete, None
        else:
            self.ended = True

    @rule(limit=st.sampled_from([20, 40]))
    def save_the_rules(self, limit):
        self.send("rules", True, limit=limit)
        self.limit, self.overtime = limit, self.overtime and limit == self.limit

    @precondition(lambda self: len(self.names) < len(NAMES))
    @rule(start=st.integers(0, 50))
    def join(self, start):
        name = NAMES[len(self.names)]
        if self.send("players", not self.over, name=name, start=start):
            self.starts[len(self.names)] = start
            self.names.append(name)
            self.given.append(start)

    @rule(seat=seats, start=st.integers(0, 50))
    def correct_a_start(self, seat, start):
        if self.send(f"players/{seat}/start", seat in self.seated & set(self.starts), start=start):
            self.given[seat] += start - self.starts[seat]
            self.starts[seat], self.overtime = start, self.overtime and self.complete

    @rule(seat=seats)
    def leave(self, seat):
        allowed = not self.over and seat in self.playing and len(self.playing) > 2
        if self.send(f"players/{seat}/leave", allowed):
            self.left.add(seat)

    @rule(seat=seats, start=st.integers(0, 50))
    def come_back(self, seat, start):
        allowed = not self.over and seat in self.seated & self.left
        if self.send(f"players/{seat}/return", allowed, start=start):
            self.given[seat] += start - self.totals[seat]
            self.left.remove(seat)
            for _, stayed in self.rounds:
                stayed.discard(seat)

    @rule(seat=seats)
    def remove(self, seat):
        spared = seat in self.seated - self.played and len(self.playing - {seat}) >= 2
        if self.send(f"players/{seat}/remove", not self.over and spared):
            self.removed.add(seat)

    @precondition(lambda self: not self.over)
    @rule()
    def take_over(self):
        taker = Phone(self.phone.target)
        assert taker.post(f"{self.game}/pen/ask", name="Zoé").status == 303
        self.clock.move(seconds=60)
        assert taker.post(f"{self.game}/pen/take").status == 303
        self.untouched = self.phone is self.creator
        if self.untouched:
            self.left_by_creator = self.sheet
        self.phone = taker

    @precondition(lambda self: self.left_by_creator)
    @rule(restore=st.booleans())
    def take_the_pen_back(self, restore):
        assert self.creator.post(f"{self.game}/pen/back").status == 303
        self.phone, left, present = self.creator, self.left_by_creator, self.sheet
        if restore and self.send("restore", not self.untouched):
            vars(self).update(left)
            self.left_by_creator = present

    @precondition(lambda self: self.over and self.played)
    @rule(counted=st.booleans(), by_creator=st.booleans())
    def mark_the_result(self, counted, by_creator):
        phone = self.creator if by_creator else self.phone
        fields = {"result": id_in(result_of(phone, self.game)), "counted": int(counted)}
        reply = phone.post(f"{self.group}/results/choose", **fields)
        assert reply.status == (303 if phone is self.creator else 403)
        if phone is self.creator:
            self.counted = counted

    @invariant()
    def the_board_and_the_standings_are_the_models(self):
        ranks = self.ranks(self.winners)
        board = self.phone.board(self.game)
        assert (board.totals, board.ranks, board.over) == (self.totals, ranks, self.over)
        result = {self.names[seat]: (int(ranks[seat] == 1), 1) for seat in self.played}
        assert standings(self.phone, self.group) == (result if self.over and self.counted else {})
        marked = self.phone.get(f"{self.group}/results").soup.select(".uncounted")
        assert len(marked) == bool(self.over and result and not self.counted)


def test_the_result_follows_the_model(app, clock, long):
    length = settings(max_examples=200 if long else 10, stateful_step_count=40)
    run_state_machine_as_test(lambda: SkyjoEvening(app, clock), settings=length)


def test_a_result_keeps_its_mark_while_the_sheet_goes_back_and_forth(app, clock):
    """A run that is too long for chance to find each time."""
    evening = SkyjoEvening(app, clock)
    for step in (
        lambda: evening.write([30] * 8),
        evening.take_over,
        lambda: evening.join(5),
        lambda: evening.write([20] * 8),
        lambda: evening.mark_the_result(counted=False, by_creator=True),
        lambda: evening.take_the_pen_back(restore=True),
        lambda: evening.take_the_pen_back(restore=True),
        lambda: evening.mark_the_result(counted=True, by_creator=True),
        lambda: evening.take_the_pen_back(restore=True),
        evening.end_or_reopen,
    ):
        step()
        evening.the_board_and_the_standings_are_the_models()
    assert (evening.totals, evening.over) == ([0, 30, 30], True)
