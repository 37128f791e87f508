from urllib.parse import parse_qs, urlsplit

from tests.support.groups import evening, id_in, result_of
from tests.support.reading import links, meta, texts


def test_the_message_is_the_ranking_and_a_link_to_it_alone(keeper):
    group, game = evening(keeper, {"Ann & co": -2, "L'Éo <3": 9})

    [link] = [link for link in links(keeper.get(f"{game}/share")) if "wa.me" in link]

    [message] = parse_qs(urlsplit(link).query)["text"]
    *ranking, url = message.splitlines()
    assert ranking == ["Skyjo", "1. Ann & co −2", "2. L'Éo <3 9"]
    assert url.endswith(result_of(keeper, game))
    assert id_in(game) not in message
    assert id_in(group) not in message


def test_the_result_opens_neither_the_game_nor_the_group(keeper, guest):
    group, game = evening(keeper, {"Ann": 0, "Bob": 9})
    result = result_of(keeper, game)

    page = guest.get(result)
    picture = guest.get(urlsplit(meta(page, "og:image")).path)

    assert texts(page, ".ranking li") == ["1 Ann 0", "2 Bob 9"]
    assert meta(page, "og:description") == "1. Ann 0 · 2. Bob 9"
    assert picture.headers["Content-Type"] == "image/png"
    for reply in (page, picture, keeper.get(result)):
        for secret in (id_in(game), id_in(group)):
            assert secret.encode() not in reply.body + str(reply.headers).encode()
    assert [guest.get(f"/{noun}/{id_in(result)}").status for noun in ("g", "group")] == [404, 404]


def test_a_link_already_sent_follows_corrections(keeper, guest):
    _, game = evening(keeper, {"Ann": 0, "Bob": 9})
    result = result_of(keeper, game)
    before = guest.get(f"{result}/picture.png").body

    keeper.do(game, "undo")
    assert guest.get(result).status == 404
    keeper.write(game, score=[9, 0], finisher=1)

    assert texts(guest.get(result), ".ranking li") == ["1 Bob 0", "2 Ann 9"]
    assert guest.get(f"{result}/picture.png").body != before
