from urllib.parse import parse_qs


def test_each_start_form_sends_the_phones_time_zone(person):
    grace = person(timezone_id="Pacific/Honolulu")
    with grace.page.expect_request("**/games") as first:
        grace.start("Grace")
    grace.more("End the game", "button")
    grace.expect_board(over="true")
    with grace.page.expect_request("**/next") as second:
        grace.tap("New game, same group")

    for sent in (first, second):
        assert parse_qs(sent.value.post_data)["zone"] == ["Pacific/Honolulu"]
