"""Any run of entries, undos, players, pen moves and takeovers agrees with a simple model."""

import re
from copy import deepcopy

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.games import on_screen
from tests.support.phone import Board, Phone

BOXES = ["full_house", "five_kind", "chance"]  # of the lower half, so no bonus comes in
NAMES = ["Grace", "Liam", "Chloé", "Omar", "Inès"]
CREATOR = 0
HOUR = 3600
UNDONE = ["names", "left", "cells", "turn_in", "erased", "latest"]
SHEET = [*UNDONE, "earlier", "turns", "cleared"]  # what is put back
DICE_SHOWN = r'data-dice="(\d+)" data-rolls-left="(\d)"'

devices, seats, boxes = st.integers(0, 2), st.integers(0, 3), st.sampled_from(BOXES)
points, names = st.integers(0, 30), st.sampled_from(NAMES)
# Mostly the scorekeeper with a fresh page, or few runs would get far.
senders = st.sampled_from(["pen"] * 6 + ["stale", "spectator"])


class Evening(RuleBasedStateMachine):
    def __init__(self, app, clock):
        super().__init__()
        self.clock, self.idle = clock, 0  # the seconds since the last new entry
        self.phones = [Phone(app) for _ in range(3)]
        self.names, self.left = NAMES[:2], set()
        self.game = self.phones[CREATOR].start(*self.names)
        self.cells, self.earlier = {}, []  # points by seat and box; the sheets undo goes back to
        # Each turn rolled on the screen has a seat, dice and rolls left. A cell names its turn.
        self.turns, self.cleared, self.turn_in = [], set(), {}
        # Each erased box that keeps its place, with its rolled turn; the box of the last new entry.
        self.erased, self.latest = {}, None
        self.version, self.pen, self.key = 0, CREATOR, ""
        self.links, self.live_link, self.written = [], None, []
        self.may_take_back = [CREATOR]  # by rank
        self.members, self.barred = {CREATOR}, set()  # the pen was taken back from the barred
        self.fresh_from = 0  # the earliest version that a write may name
        self.left_by = {}  # by device: the sheet that it may put back
        self.taken_from = None  # a device, while the takeover is the last change to the sheet

    @property
    def sheet(self):
        return deepcopy({name: getattr(self, name) for name in SHEET})

    def changed(self):
        self.version = self.fresh_from = self.version + 1

    def wait(self, seconds):
        self.clock.move(seconds=seconds)
        self.idle += seconds

    @property
    def playing(self):
        return [seat for seat in range(len(self.names)) if seat not in self.left]

    @property
    def turn(self):
        return min(self.playing, key=lambda seat: sum(s == seat for s, _ in self.cells))

    def send(self, sender, path, allowed, **fields):
        """Whether it was written."""
        phone = self.phones[(self.pen + (sender == "spectator")) % 3]
        version = self.fresh_from - 1 if sender == "stale" else self.version
        fields |= {"version": version, "key": f"k{len(self.written)}"}
        expected = {"spectator": 403, "stale": 409}.get(sender, 200 if allowed else 422)
        assert phone.send(self.game, path, **fields).status == expected
        if expected == 200:
            self.changed()
            self.key, self.taken_from = fields["key"], None
            if path == "entries":
                self.left_by.pop(self.pen, None)
            if path == "entries" and "replace" not in fields:
                self.idle = 0
            self.written.append((phone, path, fields))
        return expected == 200

    def unplaced(self, seat):
        gone = self.cleared | set(self.turn_in.values())
        return [n for n, turn in enumerate(self.turns) if turn[0] == seat and n not in gone]

    def waiting(self, seat):
        return next(iter(self.unplaced(seat)), None)

    def remember(self):
        self.earlier.append(deepcopy({name: getattr(self, name) for name in UNDONE}))

    def fill(self, place, points, again):
        self.step_to(self.cells | {place: points})
        self.erased.pop(place, None)
        if not again:
            self.erased.pop(self.latest, None)
            self.latest = place

    def step_to(self, cells):
        self.remember()
        self.cells = cells
        self.turn_in = {place: n for place, n in self.turn_in.items() if place in cells}

    def move_pen(self, device):
        if device == self.pen:
            return
        ranked = list(dict.fromkeys([*self.may_take_back, self.pen]))
        self.may_take_back = ranked[: ranked.index(device) + 1] if device in ranked else ranked
        self.pen = device
        self.members.add(device)
        self.changed()

    @rule(sender=senders, seat=st.none() | seats, box=boxes, points=points, anyway=st.booleans())
    def write(self, sender, seat, box, points, anyway):
        seat = self.turn if seat is None else seat
        free = seat in self.playing and (seat, box) not in self.cells and self.waiting(seat) is None
        entry = {"seat": seat, "box": box, "points": points, "anyway": int(anyway)}
        allowed = free and (anyway or seat == self.turn)
        if again := (seat, box) in self.erased:
            allowed = self.erased[seat, box] not in self.unplaced(seat)
        if self.send(sender, "entries", allowed, **entry):
            self.fill((seat, box), points, again)

    @precondition(lambda self: self.cells)
    @rule(sender=senders, data=st.data(), points=points)
    def correct(self, sender, data, points):
        seat, box = data.draw(st.sampled_from(sorted(self.cells)))
        typed = (seat, box) not in self.turn_in
        if self.send(sender, "entries", typed, seat=seat, box=box, points=points, replace=1):
            self.step_to(self.cells | {(seat, box): points})

    @rule(sender=senders, seat=seats, box=boxes)
    def erase(self, sender, seat, box):
        if self.send(sender, "entries/erase", (seat, box) in self.cells, seat=seat, box=box):
            rolled = self.turn_in.get((seat, box))
            self.step_to({place: n for place, n in self.cells.items() if place != (seat, box)})
            self.erased[seat, box] = rolled

    @rule(sender=senders)
    def undo(self, sender):
        if self.send(sender, "undo", self.earlier):
            vars(self).update(self.earlier.pop())
            seats = range(len(self.names))
            self.cleared |= {n for n, turn in enumerate(self.turns) if turn[0] not in seats}

    @rule(sender=senders, holds=st.integers(0, 4))
    def roll(self, sender, holds):
        seat, n = self.turn, self.waiting(self.turn)
        _, before, left = (seat, "", 3) if n is None else self.turns[n]
        if self.send(sender, "roll", left, seat=seat, keep=before[:holds]):
            dice, _ = on_screen(self.phones[0], self.game)
            assert dice.startswith(before[:holds])
            if n is None:
                self.turns.append((seat, dice, left - 1))
            else:
                self.turns[n] = (seat, dice, left - 1)

    @rule(sender=senders, seat=st.none() | seats)
    def write_the_rolled_dice(self, sender, seat):
        seat = self.turn if seat is None else seat
        place, n = (seat, "chance"), self.waiting(seat)
        allowed = n is not None and seat in self.playing and place not in self.cells
        if again := self.erased.get(place) in self.unplaced(seat):
            allowed, n = True, self.erased[place]
        if self.send(sender, "entries", allowed, seat=seat, box="chance", anyway=1):
            self.fill(place, sum(map(int, self.turns[n][1])), again)
            self.turn_in[place] = n

    @rule(sender=senders, seat=seats)
    def clear_the_dice(self, sender, seat):
        if self.send(sender, "roll/clear", self.waiting(seat) is not None, seat=seat):
            self.cleared.add(self.waiting(seat))

    @rule(sender=senders, name=names)
    def join(self, sender, name):
        if self.send(sender, "players", name not in self.names, name=name):
            self.remember()
            self.names.append(name)

    @rule(sender=senders, seat=seats, name=names)
    def rename(self, sender, seat, name):
        others = self.names[:seat] + self.names[seat + 1 :]
        allowed = seat < len(self.names) and name not in others
        if self.send(sender, f"players/{seat}", allowed, name=name):
            self.remember()
            self.names[seat] = name

    @rule(sender=senders, seat=seats)
    def leave_or_come_back(self, sender, seat):
        back = seat in self.left
        allowed = back or (seat in self.playing and len(self.playing) > 1)
        if self.send(sender, f"players/{seat}/{'return' if back else 'leave'}", allowed):
            self.remember()
            self.left ^= {seat}

    @precondition(lambda self: self.written)
    @rule(data=st.data())
    def send_an_old_write_again(self, data):
        phone, path, fields = self.written[data.draw(st.integers(0, len(self.written) - 1))]
        assert phone.send(self.game, path, **fields).status == 200

    @rule(device=devices)
    def make_a_pen_link(self, device):
        reply = self.phones[device].post(f"{self.game}/pen/link")
        assert reply.status == (200 if device in (self.pen, CREATOR) else 403)
        if reply.status == 200:
            self.live_link = reply.link("pen")
            self.links.append(self.live_link)

    @precondition(lambda self: self.links)
    @rule(device=devices, age=st.integers(0, 1))
    def take_the_pen(self, device, age):
        link = self.links[-1 - age % len(self.links)]
        assert self.phones[device].post(link).status == (303 if link == self.live_link else 404)
        if link == self.live_link:
            self.move_pen(device)

    @rule(device=devices)
    def take_the_pen_back(self, device):
        reply = self.phones[device].post(f"{self.game}/pen/back")
        assert reply.status == (303 if device in self.may_take_back else 403)
        if device in self.may_take_back:
            self.live_link = None
            self.barred |= {self.pen} - {device}
            self.move_pen(device)

    @rule(step=st.integers(1, 2), keeper=st.sampled_from(["silent"] * 3 + ["looks", "writes"]))
    def ask_then_take_over(self, step, keeper):
        device = (self.pen + step) % 3
        phone, welcome = self.phones[device], device in self.members or self.idle < 12 * HOUR
        assert phone.post(f"{self.game}/pen/ask", name="Zoé").status == (303 if welcome else 403)
        self.version += welcome
        self.wait(59)
        assert phone.post(f"{self.game}/pen/take").status == 403
        if keeper == "looks":
            seen = self.phones[self.pen].post(f"{self.game}/pen/seen", request=self.version)
            assert seen.status == 204
        elif keeper == "writes":
            self.rename("pen", 0, self.names[0])
        self.wait(1)
        allowed = keeper == "silent" and device not in self.barred and self.idle < 12 * HOUR
        assert phone.post(f"{self.game}/pen/take").status == (303 if allowed else 403)
        if allowed:
            self.left_by[self.pen], self.taken_from = self.sheet, self.pen
            self.live_link, self.key = None, phone.board(self.game).key
            self.move_pen(device)
        else:
            self.wait(2 * HOUR)  # longer than any pause after a request in vain

    @rule(sender=senders)
    def put_the_sheet_back(self, sender):
        left, present = self.left_by.get(self.pen), self.sheet
        if self.send(sender, "restore", left and self.taken_from != self.pen):
            vars(self).update(left)
            self.left_by[self.pen] = present

    @precondition(lambda self: CREATOR in self.left_by)
    @rule()
    def come_back_and_put_the_sheet_back(self):
        """Chance alone would seldom take these two steps in a row."""
        self.take_the_pen_back(CREATOR)
        self.put_the_sheet_back("pen")

    @invariant()
    def the_board_is_the_models(self):
        everyone = range(len(self.names))
        totals = [sum(n for (s, _), n in self.cells.items() if s == seat) for seat in everyone]
        places = [(seat in self.left, -totals[seat]) for seat in everyone]
        ranks = [1 + sum(other < place for other in places) for place in places]
        reply = self.phones[self.pen].get(f"{self.game}/board")
        expected = Board(self.version, "scorekeeper", totals, ranks, self.turn, False, self.key)
        assert reply.board == expected
        assert all(name in reply.text for name in self.names)
        n, shown = self.waiting(self.turn), re.search(DICE_SHOWN, reply.text)
        assert (shown and (shown[1], int(shown[2]))) == (None if n is None else self.turns[n][1:])


@pytest.mark.both_databases
def test_the_game_follows_the_model(app, clock, long):
    length = settings(max_examples=200 if long else 10, stateful_step_count=40)
    run_state_machine_as_test(lambda: Evening(app, clock), settings=length)


def test_the_sheet_goes_back_and_forth_after_two_takeovers(app, clock):
    """A run that is too long for chance to find each time."""
    evening = Evening(app, clock)
    for step in (
        lambda: evening.write("pen", None, "chance", 10, False),
        lambda: evening.roll("pen", 0),
        lambda: evening.ask_then_take_over(1, "looks"),
        lambda: evening.ask_then_take_over(1, "writes"),
        lambda: evening.ask_then_take_over(1, "silent"),
        lambda: evening.write_the_rolled_dice("pen", None),
        lambda: evening.join("pen", "Omar"),
        lambda: evening.ask_then_take_over(1, "silent"),
        evening.come_back_and_put_the_sheet_back,
        lambda: evening.put_the_sheet_back("pen"),
        lambda: evening.put_the_sheet_back("pen"),
        lambda: evening.ask_then_take_over(2, "silent"),
        lambda: evening.write_the_rolled_dice("pen", None),
        *[lambda: evening.undo("pen")] * 3,
        lambda: evening.put_the_sheet_back("pen"),
    ):
        step()
        evening.the_board_is_the_models()
    assert (evening.pen, evening.names, evening.cells) == (CREATOR, NAMES[:2], {})


def test_erased_boxes_are_written_again_and_a_join_is_undone(app, clock):
    evening = Evening(app, clock)
    for step in (
        lambda: evening.write("pen", 0, "five_kind", 10, False),
        lambda: evening.roll("pen", 0),
        lambda: evening.write_the_rolled_dice("pen", 1),
        lambda: evening.write("pen", 0, "chance", 20, False),
        lambda: evening.erase("pen", 1, "chance"),
        lambda: evening.erase("pen", 0, "five_kind"),
        lambda: evening.leave_or_come_back("pen", 1),
        lambda: evening.write("pen", 1, "chance", 5, False),
        lambda: evening.write_the_rolled_dice("pen", 1),
        lambda: evening.join("pen", "Omar"),
        lambda: evening.roll("pen", 0),
        lambda: evening.undo("pen"),
        lambda: evening.join("pen", "Inès"),
        lambda: evening.write("pen", 0, "five_kind", 30, False),
    ):
        step()
        evening.the_board_is_the_models()
    assert (len(evening.cells), evening.erased, evening.waiting(2)) == (3, {}, None)
