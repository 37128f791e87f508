"""Dice on the screen."""

from playwright.sync_api import expect

from e2e.queueing import log, notice, refused
from tests.support.phone import Phone
from tests.support.proxy import Fault

COUNT_LANDINGS = """() => {
  window.landings = 0;
  addEventListener("animationstart", (e) => (landings += e.animationName.startsWith("land")));
}"""


def faces(someone):
    return "".join(
        someone.page.locator("#lying .die").evaluate_all("all => all.map(d => d.className.at(-1))")
    )


def expect_rolls_left(count, *people):
    for one in people:
        one.expect_board(**{"rolls-left": count})


def test_a_turn_is_rolled_in_sight_of_all(person, phone, game):
    grace = person().become(phone).open(game)
    mamie = person(reduced_motion="reduce").open(game)
    screen = person(reduced_motion="no-preference").open(f"{game}/table")
    for one in (mamie, screen):
        one.page.evaluate(COUNT_LANDINGS)
    grace.follow("Dice")
    grace.tap("Roll on the screen")
    expect_rolls_left(2, grace, mamie, screen)
    expect(grace.page.locator("#hold-0")).to_be_focused()
    first = faces(grace)
    expect(mamie.page.locator("#news")).to_have_text(f"Grace rolled {' '.join(first)}")
    expect(mamie.page.locator("#notice")).to_be_empty()
    screen.page.wait_for_function("() => landings === 5")

    grace.page.keyboard.press(first[0])
    grace.page.locator("#hold-3").check()
    phone.do(game, "players", name="Omar")
    grace.expect_board(version=2)
    expect(grace.page.locator("#lying :checked")).to_have_count(2)
    expect(grace.page.locator("#throw")).to_be_enabled()
    grace.page.keyboard.press("Enter")
    expect_rolls_left(1, grace, mamie, screen)
    second = faces(grace)
    assert (second[0], second[3]) == (first[0], first[3])
    assert faces(mamie) == faces(screen) == second
    expect(screen.page.locator("#lying small:visible")).to_have_count(2)
    screen.page.wait_for_function("() => landings === 8")

    grace.page.locator("#hold-0").uncheck()
    grace.tap("Roll again")
    expect_rolls_left(0, grace)
    expect(grace.page.locator("#pick-box")).to_be_focused()
    last = faces(grace)
    grace.follow("Pick a box")
    grace.pick("place", "0.chance")
    grace.confirm()
    mamie.expect_board(totals=f"{sum(map(int, last))} 0 0")
    expect(mamie.page.locator("#last-dice")).to_have_accessible_name(", ".join(last))
    expect(grace.page.locator("#throw")).to_have_text("Roll the dice")
    grace.tap("Undo")
    expect_rolls_left(0, grace, screen)
    assert faces(screen) == last
    grace.follow("Pick a box")
    grace.dialog.get_by_text("Use real dice instead").click()
    grace.tap("Clear the dice")
    expect(screen.page.locator("#cleared")).to_contain_text("cleared Grace’s dice")
    assert faces(screen) == "00000"
    phone.write(game, seat=0, box="ones", choice=2)
    expect(screen.page.locator("#dice-tray")).to_have_count(0)
    assert [one.page.evaluate("landings") for one in (mamie, screen)] == [0, 12]


def test_with_no_network_nothing_is_rolled_and_rolled_dice_are_written(person, phone, game):
    grace = person(troubled=True, routed=True).become(phone).open(game)
    grace.expect_kit()
    grace.page.route("**/{roll,entries,entries/*}*", lambda route: route.abort())
    grace.follow("Dice")
    grace.tap("Roll on the screen")
    expect(grace.page.locator("#notice")).to_contain_text("may have rolled")
    expect(grace.page.locator("#dice-tray, .pencil")).to_have_count(0)

    phone.do(game, "roll", seat=0)
    expect(grace.page.locator("#hold-0")).to_be_enabled()
    dice = faces(grace)
    grace.tap("Roll again")
    expect(grace.page.locator("#notice")).to_contain_text("may have rolled")
    grace.box(0, "chance").click()
    expect(grace.dialog.locator(".roll")).to_have_accessible_name(", ".join(dice))
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.page.locator("td.pencil")).to_have_count(1)
    expect(grace.page.locator("#dice-tray")).to_be_hidden()
    grace.page.unroute_all()
    grace.expect_board(version=2, totals=f"{sum(map(int, dice))} 0")


def test_a_seated_player_holds_dice_on_their_turn_only(person, phone, server):
    game, seated = phone.start("Grace", "Liam", everyone=1), Phone(server.url)
    seated.post(f"{game}/players/1/claim")
    phone.do(game, "roll", seat=0)
    liam = person().become(seated).open(game)
    expect(liam.page.locator("#hold-0")).to_be_disabled()
    expect(liam.page.locator("#throw")).to_be_hidden()
    phone.write(game, seat=0, box="chance")
    liam.tap("Roll the dice")
    liam.page.locator("#hold-4").check()
    liam.tap("Roll again")
    expect_rolls_left(1, liam)
    expect(liam.page.locator("#throw")).to_be_focused()
    expect(liam.page.locator("#hold-4")).to_be_checked()
    liam.box(1, "chance").click()
    expect(liam.dialog.locator(".boxes :checked")).to_have_value("0.chance")
    expect(liam.dialog.locator("#clearing")).to_have_count(0)
    liam.confirm()


def test_a_roll_that_is_never_sent_says_so(offline, phone, game):
    phone.do(game, "roll", seat=0)
    grace = offline(game)
    grace.tap("Roll again")
    expect(notice(grace)).to_contain_text("No connection, so no roll")


def test_a_roll_whose_reply_is_lost_is_shown_and_not_denied(sit_down, proxy, phone, game):
    phone.do(game, "roll", seat=0)
    grace = sit_down(game)
    proxy.spoil(Fault.LOSE_REPLY, lambda request: request.path.endswith("/roll"))
    with grace.page.expect_event("requestfailed"):
        grace.tap("Roll again")
    expect_rolls_left(1, grace)
    expect(grace.page.locator("[aria-busy]")).to_have_count(0)
    assert notice(grace).text_content() == ""


def test_a_roll_with_no_answer_at_all_may_be_asked_for_again(person, phone, game):
    def without_boards(socket):
        socket.connect_to_server().on_message(lambda text: muted or socket.send(text))

    def lose_reply(route):
        route.fetch()
        route.abort()

    phone.do(game, "roll", seat=0)
    grace, muted = person(troubled=True, routed=True).become(phone), False
    grace.page.route_web_socket("**/live*", without_boards)
    grace.open(game)
    muted = True
    grace.page.route("**/roll", lose_reply, times=1)
    grace.tap("Roll again")
    expect(notice(grace)).to_contain_text("may have rolled")
    assert log(phone, game) == ["roll", "roll"]

    grace.tap("Roll again")

    expect_rolls_left(1, grace)
    assert log(phone, game) == ["roll", "roll"]


def test_a_roll_behind_a_refused_entry_does_not_blame_the_network(offline, proxy, phone, game):
    grace = offline(game)
    grace.jot(0, "fours", 3)
    phone.write(game, seat=0, box="fours", choice=1)
    phone.do(game, "roll", seat=1)
    proxy.heal()
    expect(refused(grace)).to_be_visible()
    expect(grace.page.locator("#undo")).to_be_hidden()
    grace.tap("Roll again")
    expect(notice(grace)).to_contain_text("Deal with it first")
