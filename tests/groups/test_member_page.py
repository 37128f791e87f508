"""A player's page in a group."""

from urllib.parse import urlencode

import pytest
from sqlalchemy import select, update

from tests.support.games import REFERENCE_ENTRIES, group_of, play, play_reference, play_short
from tests.support.groups import evening, id_in, purge
from tests.support.reading import attributes, texts
from yams.models import Result, db, tokens, transaction


def page(phone, group, name, **query):
    reply = phone.get(f"{group}/member?{urlencode({'name': name} | query)}")
    assert reply.status == 200, reply.refusal
    return reply


def figures(reply):
    """Each figure of the page, by its title."""
    return dict(zip(texts(reply, "main dt"), texts(reply, "main dd"), strict=True))


def record(reply):
    head = reply.soup.select_one("[data-member]")
    return head["data-member"], int(head["data-wins"]), int(head["data-games"])


def test_wins_form_and_head_to_head(keeper, guest):
    group, *_ = evening(
        keeper,
        {"Ann": 1, "Bob": 5, "Cy": 9},
        {"Ann": 2, "Bob": 7},
        {"Ann": 8, "Bob": 3, "Cy": 8},
    )
    reply = page(guest, group, "ann")
    assert record(reply) == ("Ann", 2, 3)
    assert texts(reply, ".latest li") == ["1", "1", "2"]
    assert texts(reply, "#rivals tbody tr") == ["Bob 2 0 1", "Cy 1 1 0"]
    shown = figures(reply)
    assert (shown["Wins in a row"], shown["Average score"]) == ("2 now 0", "3.7 3 games")
    assert shown["Best score"].startswith("1 ")
    assert shown["Rounds finished first"] == "67% 2 of 3"
    for chart in reply.soup.select("#form svg") + reply.soup.select(".chapter svg"):
        first, _, last = (int(dot["cy"]) for dot in chart.select("circle"))
        assert first < last, "better is higher up"
    assert record(guest.get(attributes(reply, "#rivals a", "href")[0])) == ("Bob", 1, 3)


def test_dice_figures_follow_corrections_and_outlive_the_sheet(app, keeper, clock):
    game = play_reference(keeper)
    group = group_of(keeper, game)
    shown = figures(page(keeper, group, "Grace"))
    assert (shown["Bonus earned"], shown["Yachts"]) == ("100% 1 of 1", "1 1 game")
    assert (shown["Sixes"], shown["Large straight"]) == ("18", "0")
    keeper.write(game, seat=0, box="sixes", choice=1, replace=1)
    clock.move(days=31)
    purge(app)
    shown = figures(page(keeper, group, "Grace"))
    assert (shown["Bonus earned"], shown["Sixes"]) == ("0% 0 of 1", "6")


def test_a_sheet_cut_short_is_left_out_and_the_page_says_so(keeper):
    group = group_of(keeper, play_reference(keeper))
    for preset in ("french", "yacht"):
        short = keeper.start("Grace", "Liam", group=id_in(group), preset=preset)
        play(keeper, short, REFERENCE_ENTRIES[:2])
        keeper.do(short, "end")
    french, yacht = texts(page(keeper, group, "Grace"), ".chapter")
    assert "Best and average rest on 1 of 2 games" in french
    assert "These figures rest on 1 of 2 games" in french
    assert "No best or average yet" in yacht
    assert "Bonus" not in yacht


def test_further_yachts_count(keeper):
    game = keeper.start("Ann", preset="american")
    turns = [{"box": "five_kind", "dice": "66666"}, {"box": "ones", "dice": "11111"}]
    rest = {entry["box"] for entry in REFERENCE_ENTRIES} - {"five_kind", "ones"}
    turns += [{"box": box, "dice": "12346"} for box in sorted(rest)]
    assert play(keeper, game, [turn | {"seat": 0} for turn in turns]).over
    reply = page(keeper, group_of(keeper, game), "Ann")
    assert figures(reply)["Yachts"] == "2 1 game"
    assert (record(reply), reply.soup.select("#form, #rivals")) == (("Ann", 0, 0), [])


def test_tarot_contracts_taken_and_made(keeper):
    game = keeper.start("Ann", "Bob", "Cy", "Di", "Ed", game="tarot")
    deals = [(0, 1, "garde", 41), (0, 1, "garde", 40), (0, 2, "prise", 60), (1, 0, "prise", 50)]
    for taker, partner, contract, points in [*deals, (2, 3, "garde_sans", 20)]:
        keeper.write(
            game, taker=taker, partner=partner, contract=contract, oudlers=2, points=points
        )
    keeper.write(game, contract="pass")
    keeper.do(game, "end")
    reply = page(keeper, group_of(keeper, game), "Ann")
    shown = figures(reply)
    assert (shown["Deals taken"], shown["Contracts made"]) == ("60% 3 of 5", "67% 2 of 3")
    assert shown["Won as the partner"] == shown["Won in defence"] == "100% 1 of 1"
    assert (shown["Prise made"], shown["Garde made"]) == ("100% 1 of 1", "50% 1 of 2")
    assert "Garde sans made" not in shown


def test_partners_share_their_figures_and_are_no_rivals(keeper):
    game = keeper.start("Ann", "Bob", "Cy", "Di", game="points", team=[1, 1, 2, 2], rounds=2)
    play(keeper, game, [{"score": [10, 4]}, {"score": [5, 4]}])
    reply = page(keeper, group_of(keeper, game), "Bob")
    assert texts(reply, "#partners tbody tr") == ["Ann 1 1"]
    assert texts(reply, "#rivals tbody tr") == ["Cy 1 0 0", "Di 1 0 0"]
    assert figures(reply)["Points a round"] == "7.5 on average, over 2"


def test_merged_members_are_one(keeper):
    group, *_ = evening(keeper, {"Ann": 1, "Bob": 5}, {"Annie": 3, "Bob": 4})
    assert record(page(keeper, group, "Annie")) == ("Annie", 1, 1)
    keeper.post(f"{group}/merge", member="Annie", into="Ann")
    assert record(page(keeper, group, "Annie")) == ("Ann", 2, 2)
    assert figures(page(keeper, group, "Ann"))["Points a round"] == "2 on average, over 2"
    assert texts(page(keeper, group, "Bob"), "#rivals tbody tr") == ["Ann 0 0 2"]


def test_every_name_of_the_standings_leads_to_its_page_as_text(keeper):
    names = ["..", "a/b?c=d&e#f+g", "<x-y>&amp;</x-y>", '" x-y="', "%(name)s %2F", "שרה"]
    group = group_of(keeper, play_short(keeper, {name: n for n, name in enumerate(names)}))
    links = attributes(keeper.get(group), "tr[data-name] a", "href")
    for name, link in zip(names, links, strict=True):
        reply = keeper.get(link)
        assert (texts(reply, "h1"), reply.soup.select("x-y, [x-y]")) == ([name], [])
        back = attributes(reply, "[name=back]", "value")[0]
        stays = keeper.get(keeper.post("/language", language="en", back=back).location)
        assert record(stays)[0] == name
    for query in ("", "?name=Nobody", "?name=%00"):
        assert keeper.get(f"{group}/member{query}").status == 404


@pytest.mark.both_databases
def test_a_period_and_a_game_narrow_the_page(keeper, clock):
    group, *_ = evening(keeper, {"Ann": 1, "Bob": 5})
    clock.move(days=10)
    game = keeper.start("Ann", "Bob", game="points", title="Rummy", rounds=1, group=id_in(group))
    keeper.write(game, score=[1, 2])
    picks = attributes(page(keeper, group, "Ann"), "#ratings a", "href")
    assert [record(keeper.get(link))[1:] for link in picks] == [(0, 1), (1, 1)]
    back = attributes(keeper.get(picks[0]), ".member-head a", "href")[-1]
    assert record(keeper.get(back))[1:] == (1, 2)
    assert record(page(keeper, group, "Ann", **{"from": "2027-01-20"})) == ("Ann", 0, 1)
    assert "Ann has no game in this selection." in page(keeper, group, "Ann", game="tarot").text
    assert keeper.get(f"{group}/member?name=Ann&to=soon").status == 422


def test_a_result_with_no_facts_still_counts(app, keeper):
    group, *_ = evening(keeper, {"Ann": 1, "Bob": 5})
    with app.app_context(), transaction():
        db.session.execute(update(Result).values(facts={}))
    play_short(keeper, {"Ann": 3, "Bob": 5}, group=id_in(group))
    reply = page(keeper, group, "Ann")
    assert (figures(reply)["Average score"], figures(reply)["Points a round"]) == (
        "2 2 games",
        "3 on average, over 1",
    )
    assert "These figures rest on 1 of 2 games" in reply.text


def test_a_long_history_makes_a_small_page(app, keeper):
    group, *_ = evening(keeper, {"Ann": 1, "Bob": 5})
    with app.app_context(), transaction():
        model = dict(db.session.execute(select(Result.__table__)).mappings().one())
        for n in range(449):
            ranking = [["Ann", n % 50, 1, False], [f"Guest {n}", 60, 2, False]]
            own = {"id": tokens.new(), "ranking": ranking}
            db.session.add(Result(**model | own | {"rules": {"limit": 1 + n % 20}}))
    reply = page(keeper, group, "Ann")
    assert record(reply) == ("Ann", 450, 450)
    assert len(reply.body) < 30_000
    assert "A dot is the average of 12 games." in reply.text
