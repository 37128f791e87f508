"""Each player writes their own turn, on their own phone."""

from playwright.sync_api import expect

from e2e.queueing import log
from e2e.support import expect_kept
from tests.support.phone import Phone

OPEN = "#sheet button:enabled"
SPY = "window.buzzes = 0; navigator.vibrate = () => buzzes++;"


def shown(someone, selector):
    return someone.page.locator(f"{selector}:visible")


def sit(someone, game, name):
    someone.open(game).tap(name)
    expect(someone.page.locator("th.me")).to_contain_text(name)
    someone.expect_kit()
    return someone


def in_list(someone, seat, word):
    someone.dialog.locator(f"#seat-{seat}").get_by_role("button", name=word).click()


def test_a_phone_takes_two_seats_writes_their_turns_and_is_told_when_they_are_freed(person, phone):
    game = phone.start("Liam", "Chloé", "Tom", "Mamie")
    keeper, chloe, liam = person().become(phone).open(game), person(), Phone(phone.target)
    chloe.context.add_init_script(SPY)
    chloe.open(game)
    keeper.more("Who keeps score?")
    keeper.tap("Let everyone write")
    expect(shown(chloe, "#who")).to_contain_text("Liam")
    liam.post(f"{game}/players/0/claim")
    expect(shown(chloe, "#who")).not_to_contain_text("Liam")
    chloe.tap("Chloé")
    chloe.expect_board(role="player")
    chloe.more("Who keeps score?")
    in_list(chloe, 2, "Write here")
    expect(chloe.page.locator("th.me")).to_have_count(2)
    chloe.tap("Close")
    expect(shown(chloe, f":is({OPEN}, #roll, #who)")).to_have_count(0)

    liam.write(game, seat=0, box="fours", choice=3)
    expect(shown(chloe, OPEN)).to_have_count(13)
    expect(shown(chloe, "#undo")).to_have_count(0)
    assert chloe.page.evaluate("buzzes") == 1
    chloe.write(1, "ones", 2)
    chloe.write(2, "twos", 2)
    keeper.expect_board(totals="12 2 4 0")
    expect(shown(chloe, OPEN)).to_have_count(0)

    keeper.more("Who keeps score?")
    for seat in (1, 2):
        in_list(keeper, seat, "Remove phone")
        expect(keeper.dialog.locator(f"#seat-{seat}")).to_contain_text("No phone yet")
    expect(chloe.page.locator("#notice")).to_contain_text("This phone no longer writes")
    chloe.expect_board(role="spectator")
    chloe.tap("Just watching")
    chloe.open(game)
    expect(shown(chloe, ":is(#who, th.me)")).to_have_count(0)


def test_a_seated_player_pencils_their_turn_with_no_network(person, phone, proxy):
    game = phone.start("Liam", "Chloé", everyone=1)
    liam = expect_kept(sit(person(proxy.url, troubled=True), game, "Liam"))
    proxy.go_down()
    liam.page.reload()
    liam.jot(0, "fours", 3)
    expect(shown(liam, "td.pencil")).to_contain_text("12")
    expect(shown(liam, OPEN)).to_have_count(1)  # the pencilled box, to change it
    liam.tap("Undo")
    expect(shown(liam, OPEN)).to_have_count(13)
    liam.jot(0, "fours", 2)
    proxy.heal()
    liam.expect_board(totals="8 0")
    expect(shown(liam, "td.pencil")).to_have_count(0)
    expect(shown(liam, "#undo")).to_have_count(1)
    assert log(phone, game) in (
        ["write"],
        ["write", "undo", "write"],
    )  # the first may have been sent


def test_a_turn_in_pencil_on_two_phones_is_written_once(sit_down, phone, proxy):
    game = phone.start("Liam", "Chloé", "Mamie", everyone=1)
    liam, chloe = Phone(phone.target), Phone(phone.target)
    for seat, teenager in enumerate((liam, chloe)):
        teenager.post(f"{game}/players/{seat}/claim")
    keeper = sit_down(game)
    proxy.go_down()
    for seat in range(3):
        keeper.jot(seat, "fours", 3)
        expect(shown(keeper, "td.pencil")).to_have_count(seat + 1)
    liam.write(game, seat=0, box="fours", choice=3)
    chloe.write(game, seat=1, box="fours", dice="44412")

    proxy.heal()

    keeper.expect_board(totals="12 12 12")
    expect(shown(keeper, ":is(td.pencil, #refused)")).to_have_count(0)
    assert log(phone, game) == ["write"] * 3


def test_a_turn_that_two_phones_wrote_differently_waits_for_a_person(person, phone, proxy):
    game = phone.start("Liam", "Chloé", everyone=1)
    liam = sit(person(proxy.url, troubled=True), game, "Liam")
    proxy.go_down()
    liam.jot(0, "fours", 3)
    expect(shown(liam, "td.pencil")).to_have_count(1)
    phone.write(game, seat=0, box="fours", choice=2)

    proxy.heal()

    expect(shown(liam, "#refused")).to_contain_text("Fours · 12")
    expect(shown(liam, "td.new")).to_have_text("8")
    liam.tap("Drop")
    expect(shown(liam, "#refused")).to_have_count(0)


def test_a_phone_with_two_seats_pencils_one_turn_and_is_then_offered_the_next(person, phone, proxy):
    game = phone.start("Liam", "Tom", "Mamie", game="points", turns=1, everyone=1)
    parent = Phone(phone.target)
    for seat in (0, 1):
        parent.post(f"{game}/players/{seat}/claim")
    liam = person(proxy.url, troubled=True).become(parent).open(game)
    liam.expect_kit()
    proxy.go_down()
    liam.page.locator("#write").click()
    liam.press("12")
    liam.submit()
    # Only the server knows whose turn is next.
    expect(liam.page.locator("#sheet .in-words")).to_contain_text("12")
    expect(shown(liam, ":is(#write, #sheet .vacant)")).to_have_count(0)
    proxy.heal()
    liam.page.locator("#write", has_text="Score for Tom").click()
    liam.press("7")
    liam.confirm()
    liam.expect_board(totals="12 7 0")


def test_a_marked_column_survives_a_fixed_name_and_carries_on(person, phone):
    game = phone.start("Grace", "Cloe")
    chloe = person().open(game)
    chloe.more("On this phone")
    chloe.dialog.get_by_label("I am Cloe").check()
    phone.do(game, "players/1", name="Chloe")
    expect(chloe.page.locator("th.me")).to_contain_text("Chloe")
    chloe.page.goto("about:blank")
    phone.do(game, "players/1", name="Chloé")
    phone.do(game, "end")
    chloe.open(phone.post(f"{game}/next", name=["Chloé", "Grace"]).location)
    expect(chloe.page.locator("th.me")).to_contain_text("Chloé")
