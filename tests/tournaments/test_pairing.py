import random
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import chain, combinations, pairwise

import pytest

from yams.tournaments import matching, schedules, seating
from yams.tournaments.pairing import Format, Method, Round, draw, rounds_without_rematch

SIZES = range(3, 41)
TWO = Format(2, 2, 2)
TAROT = Format(5, 3, 7)
EXACTLY_FOUR = Format(4, 4, 4)
BELOTE = Format(4, 4, 4, sides=2)
NOBODY = -1


def at(table):
    return list(chain.from_iterable(table))


def pairs_in(groups):
    return [both for group in groups for both in combinations(sorted(group), 2)]


def meetings(rounds):
    return Counter(pairs_in(at(table) for played in rounds for table in played.tables))


def partnerships(rounds):
    return Counter(pairs_in(seat for played in rounds for t in played.tables for seat in t))


def repeats(counts):
    return counts.total() - len(counts)


def spread(counts, entrants):
    times = [counts[entrant] for entrant in range(entrants)]
    return max(times) - min(times)


def play(entrants, allowed, rounds, seed=0, method=Method.USUAL, absent=0.0):
    """Yields the standings, the earlier rounds and the draw of each round. Anyone may win."""
    luck, wins, earlier = random.Random(seed), Counter(), []
    for left in reversed(range(rounds)):
        present = [entrant for entrant in range(entrants) if luck.random() >= absent]
        luck.shuffle(present)
        scores = {e: wins[e] for e in sorted(present, key=lambda entrant: -wins[entrant])}
        planned = 0 if method is Method.AT_RANDOM else left
        drawn = draw(scores, earlier, allowed, method, planned, f"{seed} {left}")
        assert sorted(chain(drawn.byes, *map(at, drawn.tables))) == sorted(present)
        yield scores, earlier, drawn
        earlier = [*earlier, drawn]
        wins.update(chain(drawn.byes, *map(luck.choice, drawn.tables)))


def rounds_of(*arguments, **named):
    return [drawn for _, _, drawn in play(*arguments, **named)]


def splits(people, size):
    """Every way to split people into groups of one size."""
    if not people:
        yield []
        return
    for others in combinations(people[1:], size - 1):
        for rest in splits([p for p in people[1:] if p not in others], size):
            yield [(people[0], *others), *rest]


def every_round(entrants):
    people = [NOBODY] * (len(entrants) % 2) + sorted(entrants)
    return [frozenset(pairs) for pairs in splits(people, 2)]


def as_pairs(drawn):
    return frozenset([*meetings([drawn]), *((NOBODY, bye) for bye in drawn.byes)])


@cache
def can_play(candidates, rounds):
    return not rounds or any(
        can_play(tuple(c for c in candidates[n + 1 :] if c.isdisjoint(first)), rounds - 1)
        for n, first in enumerate(candidates)
    )


def unfairness(pairs, scores, earlier):
    """The manual's priorities, in their order."""
    met, had = meetings(earlier), Counter(bye for played in earlier for bye in played.byes)
    games = [sorted((scores[one], scores[other])) for one, other in pairs if one != NOBODY]
    return (
        sum(met[both] for both in pairs),
        [(had[bye], -list(scores).index(bye)) for one, bye in pairs if one == NOBODY],
        [sum(low < won <= high for low, high in games) for won in range(20, 0, -1)],
    )


@pytest.mark.parametrize("entrants", SIZES)
def test_nobody_meets_twice_or_has_two_byes_in_the_longest_tournament(entrants):
    rounds = rounds_of(entrants, TWO, min(20, rounds_without_rematch(entrants)), seed=entrants)
    assert repeats(meetings(rounds)) == 0
    assert repeats(Counter(bye for played in rounds for bye in played.byes)) == 0
    assert {len(played.byes) for played in rounds} == {entrants % 2}


@pytest.mark.parametrize("entrants", range(2, 13))
def test_any_number_of_rounds_up_to_a_round_robin_has_no_rematch(entrants):
    most = rounds_without_rematch(entrants)
    for rounds in range(1, most + 1):
        assert repeats(meetings(rounds_of(entrants, TWO, rounds, seed=rounds))) == 0
    assert repeats(meetings(rounds_of(entrants, TWO, most + 1))) == entrants // 2


@pytest.mark.parametrize("entrants", range(3, 9))
def test_a_swiss_round_is_the_best_of_all_that_leave_the_later_rounds_possible(entrants):
    for seed in range(12):
        rounds = max(2, rounds_without_rematch(entrants) - seed % 3)
        for scores, earlier, drawn in list(play(entrants, TWO, rounds, seed))[1:]:
            made = frozenset().union(*map(as_pairs, earlier))
            new = [pairs for pairs in every_round(scores) if pairs.isdisjoint(made)]
            left = rounds - len(earlier) - 1
            safe = [p for p in new if can_play(tuple(filter(p.isdisjoint, new)), left)]
            assert as_pairs(drawn) in safe
            best = min(unfairness(pairs, scores, earlier) for pairs in safe)
            assert unfairness(as_pairs(drawn), scores, earlier) == best


@pytest.mark.parametrize("seed", range(10))
def test_when_people_come_and_go_a_round_has_the_fewest_rematches_of_all(seed):
    for scores, earlier, drawn in list(play(8, TWO, 10, seed, absent=0.2))[1:]:
        best = min(unfairness(pairs, scores, earlier) for pairs in every_round(scores))
        assert unfairness(as_pairs(drawn), scores, earlier)[0] == best[0]
        last = draw(scores, earlier, TWO, Method.USUAL, 0, "last")
        assert unfairness(as_pairs(last), scores, earlier) == best


def test_swaps_that_rule_out_a_round_robin_leave_as_many_new_rounds_as_there_can_be():
    # Those who have not met form the Petersen graph, which has no two rounds without a rematch.
    unmet = {(n, n + 5) for n in range(5)}
    unmet |= {schedules.pair(n, (n + 1) % 5) for n in range(5)}
    unmet |= {schedules.pair(5 + n, 5 + (n + 2) % 5) for n in range(5)}
    earlier = [
        Round([[[a], [b]]], []) for a, b in combinations(range(10), 2) if (a, b) not in unmet
    ]
    drawn = draw(dict.fromkeys(range(10), 0), earlier, TWO, Method.USUAL, 2, "")
    assert len(as_pairs(drawn) & unmet) == 5


@pytest.mark.parametrize(("entrants", "rounds"), [(8, 3), (16, 4), (32, 5), (128, 7)])
def test_the_unbeaten_meet_at_the_first_table_until_one_is_left(entrants, rounds):
    for scores, earlier, drawn in play(entrants, TWO, rounds):
        wins = [[scores[entrant] for entrant in at(table)] for table in drawn.tables]
        assert wins == sorted(wins, reverse=True)
        assert wins.count([len(earlier)] * 2) == entrants >> (len(earlier) + 1)


def test_a_crowd_is_paired_as_well_as_if_every_pair_were_weighed(monkeypatch):
    *_, (scores, earlier, drawn) = play(101, TWO, 9)
    monkeypatch.setattr(matching, "PAIRS_OFFERED", 101 * 101)
    exact = draw(scores, earlier, TWO, Method.USUAL, 0, "")
    assert unfairness(as_pairs(drawn), scores, earlier) == unfairness(
        as_pairs(exact), scores, earlier
    )


def test_more_pairs_are_weighed_when_the_nearest_would_make_a_rematch(monkeypatch):
    monkeypatch.setattr(matching, "PAIRS_OFFERED", 1)
    assert repeats(meetings(rounds_of(11, TWO, 11))) == 0


def test_the_best_round_of_a_schedule_is_played_when_no_matching_was_found_safe(monkeypatch):
    monkeypatch.setattr(matching, "PLACES_TRIED", 0)
    for seed in range(10):
        assert repeats(meetings(rounds_of(10, TWO, 9, seed))) == 0


@pytest.mark.parametrize("entrants", [6, 9, 16, 25])
def test_sitting_first_evens_out(entrants):
    balance = Counter()
    for played in rounds_of(entrants, TWO, 8):
        for (first,), (second,) in played.tables:
            balance[first] += 1
            balance[second] -= 1
    assert max(map(abs, balance.values())) <= 2


@pytest.mark.parametrize("entrants", SIZES)
def test_larger_tables_are_few_and_even_and_the_largest_are_shared_out(entrants):
    counts, at_larger = seating.sizes(entrants, 5, 3), Counter()
    for played in rounds_of(entrants, TAROT, 4, seed=entrants):
        assert sorted(map(len, played.tables), reverse=True) == counts
        at_larger.update(chain(*(at(t) for t in played.tables if len(t) > counts[-1])))
    assert spread(at_larger, entrants) <= 2


@pytest.mark.parametrize(
    ("entrants", "size", "rounds"), [(16, 4, 3), (9, 3, 4), (25, 5, 3), (40, 4, 6), (200, 5, 8)]
)
def test_nobody_meets_twice_at_larger_tables_when_there_is_room(entrants, size, rounds):
    for seed in range(3):
        assert repeats(meetings(rounds_of(entrants, Format(size, 3, 7), rounds, seed))) == 0


@pytest.mark.parametrize(("entrants", "size"), [(6, 3), (8, 4), (9, 3), (10, 5)])
def test_larger_tables_have_the_fewest_repeats_of_all(entrants, size):
    every_split = [pairs_in(split) for split in splits(list(range(entrants)), size)]
    for _, earlier, drawn in play(entrants, Format(size, 3, 7), 7):
        met = meetings(earlier)
        fewest = min(sum(met[both] for both in pairs) for pairs in every_split)
        assert sum(met[both] for both in meetings([drawn])) == fewest


def test_a_table_grows_before_anyone_is_left_out():
    (played,) = rounds_of(5, Format(4, 3, 7), 1)
    assert (len(played.tables), played.byes) == (1, [])


@pytest.mark.parametrize("entrants", [5, 6, 7, 14])
@pytest.mark.parametrize("method", [Method.USUAL, Method.BY_RANK])
def test_at_a_game_of_exactly_four_byes_go_to_the_lowest_who_had_fewest(entrants, method):
    for scores, earlier, drawn in list(play(entrants, EXACTLY_FOUR, 6, method=method))[1:]:
        had = Counter(bye for played in earlier for bye in played.byes)
        due = sorted(scores, key=lambda entrant: (had[entrant], -list(scores).index(entrant)))
        assert set(drawn.byes) == set(due[: entrants % 4])


@pytest.mark.parametrize(
    ("allowed", "counts"), [(TAROT, [4, 4, 4]), (BELOTE, [4, 4, 4]), (TWO, [2] * 6)]
)
def test_a_round_by_rank_seats_the_leaders_first(allowed, counts):
    *_, (scores, earlier, _) = play(12, allowed, 3)
    drawn, ranked = draw(scores, earlier, allowed, Method.BY_RANK, 0, ""), list(scores)
    assert [len(at(table)) for table in drawn.tables] == counts
    places = [sorted(map(ranked.index, at(table))) for table in drawn.tables]
    assert all(upper[-1] < lower[0] for upper, lower in pairwise(places))


@pytest.mark.parametrize("entrants", SIZES[1:])
def test_drawn_partners_are_new_and_byes_go_round(entrants):
    rounds = rounds_of(entrants, BELOTE, min(8, entrants - 1), seed=entrants)
    assert repeats(partnerships(rounds)) == 0
    had = Counter()
    for played in rounds:
        assert [list(map(len, table)) for table in played.tables] == [[2, 2]] * (entrants // 4)
        had.update(played.byes)
        assert spread(had, entrants) <= 1


@pytest.mark.parametrize("entrants", [4, 5, 8, 9, 12, 13])
def test_everyone_can_partner_everyone_once(entrants):
    rounds = rounds_of(entrants, BELOTE, rounds_without_rematch(entrants))
    assert partnerships(rounds) == Counter(combinations(range(entrants), 2))


def test_among_drawn_partners_the_lowest_have_the_byes_and_equal_teams_meet():
    for scores, earlier, drawn in list(play(43, BELOTE, 4))[1:]:
        had = {bye for played in earlier for bye in played.byes}
        assert drawn.byes == [entrant for entrant in scores if entrant not in had][-3:]
        for table in drawn.tables:
            one, other = (sum(scores[entrant] for entrant in team) for team in table)
            assert abs(one - other) <= 1


@pytest.mark.parametrize(("size", "sides", "entrants"), [(6, 2, 19), (6, 3, 13), (9, 3, 18)])
def test_teams_of_three_and_tables_of_three_teams_have_new_partners(size, sides, entrants):
    rounds = rounds_of(entrants, Format(size, size, size, sides), 3)
    assert repeats(partnerships(rounds)) == 0
    for played in rounds:
        shapes = [list(map(len, table)) for table in played.tables]
        assert shapes == [[size // sides] * sides] * (entrants // size)


def test_an_evening_of_six_is_a_round_robin_though_it_plans_no_rounds():
    for seed in range(10):
        assert repeats(meetings(rounds_of(6, TWO, 5, seed, Method.AT_RANDOM))) == 0


@pytest.mark.parametrize("allowed", [TWO, TAROT, EXACTLY_FOUR, BELOTE])
def test_an_evening_and_a_first_round_depend_on_the_seed_and_not_on_the_standings(allowed):
    rising, falling = {n: -n for n in range(13)}, {n: n for n in reversed(range(13))}
    for earlier, method in [([], Method.USUAL), (rounds_of(13, allowed, 2), Method.AT_RANDOM)]:
        drawn = [draw(rising, earlier, allowed, method, 0, seed) for seed in "abcd"]
        assert drawn == [draw(falling, earlier, allowed, method, 0, seed) for seed in "abcd"]
        assert len({frozenset(meetings([one])) for one in drawn}) == 4


@pytest.mark.parametrize("allowed", [TWO, TAROT, EXACTLY_FOUR, BELOTE, Format(6, 6, 6, 3)])
@pytest.mark.parametrize("method", Method)
def test_every_table_is_legal_however_few_are_present(allowed, method):
    for entrants in range(0, 15, 2):
        for scores, _, drawn in play(entrants, allowed, 6, entrants, method, absent=0.3):
            assert all(allowed.fewest <= len(at(t)) <= allowed.most for t in drawn.tables)
            assert len(drawn.byes) < allowed.fewest
            assert drawn.tables or len(scores) < allowed.fewest


def test_the_server_starts_without_the_library_of_matchings():
    code = (
        "import sys, yams.web.blueprints, yams.tournaments.rounds; print('networkx' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
