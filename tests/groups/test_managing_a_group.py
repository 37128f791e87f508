import pytest

from tests.support.games import finish_short, standings
from tests.support.groups import evening, id_in, remove_latest_result, result_of
from tests.support.reading import field_at_fault, form_with, names_in, texts

THREE_SPELLINGS = [{name: 0, "Ann": 9} for name in ("Bob", "Bobby", "Robert")]


def test_the_creator_names_the_group(keeper, guest):
    group, _ = evening(keeper, {"Ann": 0, "Bob": 9})

    assert keeper.post(f"{group}/name", name=" Les <Zèbres> ").location == group

    assert texts(guest.get(group), "h1") == ["Les <Zèbres>"]
    assert field_at_fault(keeper.post(f"{group}/name", name="x" * 25))["value"] == "x" * 25
    assert not guest.get(group).soup.select('[name="name"]')


def test_members_are_merged_and_separated_again(keeper):
    group, *_ = evening(keeper, *THREE_SPELLINGS)

    keeper.post(f"{group}/merge", member="Bob", into="Bobby")
    keeper.post(f"{group}/merge", member="Bobby", into="Robert")
    assert standings(keeper, group) == {"Robert": (3, 3), "Ann": (0, 3)}

    keeper.post(f"{group}/separate", member="Bob")
    assert standings(keeper, group) == {"Robert": (2, 2), "Bob": (1, 1), "Ann": (0, 3)}


def test_what_follows_a_merge_uses_the_main_name(keeper, clock):
    group, _, last = evening(keeper, {"Robert": 0, "Ann": 9}, {"Bobby": 0, "Ann": 9})
    keeper.post(f"{group}/merge", member="Bobby", into="Robert")

    def assert_one_spelling(*paths):
        for path in paths:
            text = keeper.get(path).text
            assert "Robert" in text, path
            assert "Bobby" not in text, path

    assert_one_spelling(f"{group}/new", f"{group}/results/new", f"{last}/next", f"{last}/share")
    assert_one_spelling(f"{group}/tables/new")
    following = keeper.post(f"{last}/next").location
    assert names_in(keeper, following) == ["Robert", "Ann"]
    assert names_in(keeper, last) == ["Bobby", "Ann"]

    clock.move(days=31)
    assert_one_spelling(f"{group}/new")


def test_two_who_are_playing_each_other_cannot_be_merged(keeper):
    group, *_ = evening(keeper, *THREE_SPELLINGS[:2])
    game = keeper.start("Bob", "Bobby", game="skyjo", limit=1, group=id_in(group))

    assert "two people" in keeper.post(f"{group}/merge", member="Bobby", into="Bob").refusal

    finish_short(keeper, game, [0, 9])
    assert standings(keeper, group) == {"Bob": (2, 2), "Bobby": (1, 2), "Ann": (0, 2)}


def test_a_game_is_not_moved_to_where_two_of_its_players_are_one_member(keeper):
    group, *_ = evening(keeper, *THREE_SPELLINGS[:2])
    keeper.post(f"{group}/merge", member="Bobby", into="Bob")
    game = keeper.start("Bob", "Bobby")

    assert "one member" in keeper.post(f"{game}/move", into=id_in(group)).refusal


def test_a_draw_refuses_two_names_of_one_member(keeper):
    group, *_ = evening(keeper, *THREE_SPELLINGS[:2])
    keeper.post(f"{group}/merge", member="Bobby", into="Bob")

    refused = keeper.post(f"{group}/tables/draw", newcomers="Ann\nBob\nBobby")

    assert "“Bobby” and “Bob” are one member" in refused.refusal


def test_two_who_played_each_other_cannot_be_merged(keeper):
    group, *_ = evening(keeper, *THREE_SPELLINGS[:2])

    for member in ("Ann", "bob", "Nobody"):
        refused = keeper.post(f"{group}/merge", member=member, into="Bob")
        assert field_at_fault(refused)["name"] == "member"

    assert len(standings(keeper, group)) == 3


@pytest.mark.both_databases
def test_a_merge_outlasts_the_result_of_the_main_name(keeper):
    group, *_, last = evening(keeper, *THREE_SPELLINGS)
    for member in ("Bob", "Bobby"):
        keeper.post(f"{group}/merge", member=member, into="Robert")

    remove_latest_result(keeper, group)
    assert standings(keeper, group) == {"Bob": (2, 2), "Ann": (0, 2)}
    for page in ("", "/manage", "/results"):
        assert "robert" not in keeper.get(group + page).text.lower()

    keeper.post(f"{last}/delete")
    assert standings(keeper, group) == {"Bob": (2, 2), "Ann": (0, 2)}


def test_a_merge_waits_for_a_game_that_is_reopened(keeper):
    group, first, *_ = evening(keeper, *THREE_SPELLINGS)
    keeper.post(f"{group}/merge", member="Bob", into="Bobby")
    keeper.do(first, "undo")

    remove_latest_result(keeper, group)
    keeper.write(first, score=[0, 9], finisher=0)

    assert standings(keeper, group) == {"Bobby": (2, 2), "Ann": (0, 2)}


@pytest.mark.both_databases
def test_a_removed_result_stays_out_whatever_is_corrected(keeper):
    group, _, second = evening(keeper, {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0})
    result = result_of(keeper, second)

    remove_latest_result(keeper, group)
    keeper.write(second, round=1, score=[8, 0], finisher=1)

    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (0, 1)}
    assert keeper.get(result).status == 404
    assert keeper.post(f"{group}/results/remove", result=id_in(result)).status == 404


def test_another_groups_result_is_out_of_reach(keeper, guest):
    own, _ = evening(keeper, {"Ann": 0, "Bob": 9})
    other, game = evening(guest, {"Cy": 0, "Di": 9})

    reply = keeper.post(f"{own}/results/remove", result=id_in(result_of(guest, game)))

    assert reply.status == 404
    assert standings(guest, other)["Cy"] == (1, 1)


@pytest.mark.both_databases
def test_a_deleted_game_leaves_its_result_unless_asked(keeper):
    group, first, second = evening(keeper, {"Ann": 0, "Bob": 9}, {"Ann": 9, "Bob": 0})
    action, ticked = form_with(keeper.get(f"{second}/delete"), "dialog form button")

    assert keeper.post(f"{first}/delete").location == group
    assert keeper.post(action, **ticked).location == group

    assert [keeper.get(game).status for game in (first, second)] == [404, 404]
    assert standings(keeper, group) == {"Ann": (1, 1), "Bob": (0, 1)}


def test_deleting_a_groups_only_game_with_its_result_leaves_an_empty_group(keeper):
    group, game = evening(keeper, {"Ann": 0, "Bob": 9})

    assert keeper.post(f"{game}/delete", result=1).location == group

    assert (keeper.get(group).status, standings(keeper, group)) == (200, {})


@pytest.mark.both_databases
def test_deleting_the_group_ends_every_link_into_it(keeper):
    group, game = evening(keeper, {"Ann": 0, "Bob": 9})
    pen = keeper.post(f"{game}/pen/link").link("pen")
    recovery = keeper.post(f"{group}/recovery").link("recover")
    invitation = keeper.get(f"{group}/invite").link("join")
    paths = [group, game, result_of(keeper, game), pen, recovery, invitation]

    assert keeper.post(f"{group}/delete").location == "/"

    assert [keeper.get(path).status for path in paths] == [404] * 6
