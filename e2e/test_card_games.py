from playwright.sync_api import expect


def choose(person, game):
    person.page.goto("/")
    person.page.get_by_role("radio", name=game).check()


def fill_round(person, sums, finisher):
    for seat, typed in enumerate(sums):
        person.page.locator(f"#score-{seat}").fill(typed)
    person.pick("finisher", finisher)


def fill_deal(person, points, **picks):
    for name, value in picks.items():
        person.pick(name, value)
    person.page.locator("#points").fill(points)


def test_a_game_of_skyjo_with_a_correction(person):
    grace, mamie = person(troubled=True), person()
    choose(grace, "Skyjo")
    mamie.open(grace.start("Grace", "Liam", "Chloé"))

    grace.follow("Score round 1")
    fill_round(grace, ["10", " 24 ", "10"], 0)
    expect(grace.page.locator("#preview")).to_contain_text("doubled to 20")
    grace.confirm()
    mamie.expect_board(totals="20 24 10", turn=0)
    expect(mamie.board.locator(".doubled")).to_have_text("10 × 2")

    grace.follow("Score round 2")
    fill_round(grace, ["−3", "", "143"], 1)
    grace.page.locator("[data-confirm]").click()
    expect(grace.dialog.locator("#refusal")).to_contain_text("−17 to 142")
    expect(grace.page.locator("#score-2")).to_be_focused()
    grace.page.locator("#score-2").fill("60")
    expect(grace.page.locator("#preview")).to_contain_text("Type a sum for Liam")
    grace.page.locator("#score-1").click()
    for card in ("Cards", "−2", "−2", "12", "Take the last one off", "−1"):
        grace.tap(card)
    expect(grace.page.locator("#sum-1")).to_have_text("= −5")
    grace.confirm()
    mamie.expect_board(totals="17 19 70", turn=1)

    grace.follow("Score round 3")
    fill_round(grace, ["9", "5", "30"], 1)
    expect(grace.page.locator("#preview")).to_contain_text("ends the game")
    grace.confirm()
    expect(mamie.page.locator("h1")).to_have_text("Liam wins with 24 points")

    grace.follow("1")
    expect(grace.page.locator("#score-1")).to_have_value("24")
    grace.page.locator("#score-0").fill("9")
    grace.confirm()
    expect(mamie.page.locator("h1")).to_have_text("Grace wins with 15 points")
    grace.tap("Play on")
    mamie.expect_board(over="false", totals="15 24 100")
    grace.more("End the game", "button")
    mamie.expect_board(over="true", ranks="1 2 3")
    assert mamie.loads == 1


def test_a_game_of_tarot_with_a_correction(person):
    grace, mamie = person(), person()
    choose(grace, "Tarot")
    grace.page.get_by_text("as many deals as you like").click()
    grace.page.get_by_label("Number of deals").fill("3")
    mamie.open(grace.start("Grace", "Liam", "Chloé", "Omar"))

    grace.page.evaluate("window.taps = 0; addEventListener('pointerdown', () => taps++)")
    grace.follow("Score deal 1")
    fill_deal(grace, "49", taker=1, contract="garde", oudlers=2)
    expect(grace.page.locator("#count")).to_have_text("Attack 49 · Defence 42 · made by 8")
    grace.confirm()
    assert grace.page.evaluate("taps") == 5
    mamie.expect_board(totals="-66 198 -66 -66", turn=1)

    grace.tap("All passed")
    mamie.expect_board(turn=2)
    assert grace.page.evaluate("taps") == 6

    grace.follow("1 Garde")
    grace.dialog.get_by_text("Petit au bout, poignée, chelem").click()
    grace.dialog.locator("[name=petit]").select_option("attack")
    grace.dialog.locator("[name=poignee]").first.select_option("simple")
    expect(grace.page.locator("#preview")).to_contain_text("+318")
    grace.confirm()
    mamie.follow("1 Garde")
    expect(mamie.dialog.locator("dd")).to_have_text(["made by 8", "+66", "+20", "+20", "+106"])
    mamie.tap("Close")

    grace.follow("Score deal 3")
    fill_deal(grace, "43", taker=3, contract="prise", oudlers=1, side="defence")
    expect(grace.page.locator("#count")).to_have_text("Attack 48 · Defence 43 · down by 3")
    grace.confirm()
    mamie.expect_board(totals="-78 346 -78 -190", over="true")
    assert mamie.loads == 1


def test_six_at_tarot_sit_out_in_turn_and_call_a_partner_only_at_five(person, phone):
    game = phone.start(*"ABCDEF", game="tarot")
    grace = person().become(phone).open(game)
    grace.follow("Score deal 1")
    fill_deal(grace, "41,5", taker=1, partner=2, contract="prise", oudlers=2)
    grace.confirm()
    grace.expect_board(totals="0 52 26 -26 -26 -26")

    grace.follow("Score deal 2")
    fill_deal(grace, "41", taker=0, partner=2, contract="prise", oudlers=2)
    grace.dialog.get_by_text("Sitting out: B").click()
    grace.pick("out", 5)
    expect(grace.dialog.locator("[name=partner]:visible")).to_have_count(0)
    grace.confirm()
    grace.expect_board(totals="75 52 1 -51 -51 -26")


def test_a_short_screen_shows_the_doubling(person, phone):
    game = phone.start(*"ABCDEF", game="skyjo")
    grace = person(viewport={"width": 360, "height": 640}).become(phone).open(game)
    grace.follow("Score round 1")
    fill_round(grace, ["20", "1", "2", "3", "4", "5"], 0)
    doubling, keys = grace.dialog.locator("#preview .warning"), grace.dialog.locator(".digits")
    expect(doubling).to_be_in_viewport(ratio=1)
    box = doubling.bounding_box()
    assert box["y"] + box["height"] <= keys.bounding_box()["y"]
    expect(grace.dialog.locator(".hand small").first).to_have_text("Total 40")


def test_a_correction_keeps_to_its_round_when_an_earlier_one_is_erased(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    for number in (1, 2, 3):
        phone.write(game, score=[number, 10 * number], finisher=0)
    grace = person(troubled=True).become(phone).open(game)
    grace.follow("2")
    grace.page.locator("#score-0").fill("7")
    phone.do(game, "entries/erase", round=1)
    grace.dialog.locator("[data-confirm]").click()
    expect(grace.dialog.locator("#refusal")).to_contain_text("The sheet changed")
    expect(grace.dialog.locator("h2")).to_have_text("Round 1")
    grace.confirm()
    grace.expect_board(totals="10 50")


def test_sitters_are_picked_with_no_redraw_and_no_error(person, phone):
    game = phone.start(*"ABCDEF", game="tarot")
    grace = person().become(phone).open(game)
    grace.follow("Score deal 1")
    fill_deal(grace, "41", taker=1, partner=2, contract="prise", oudlers=2)
    asked = []
    grace.page.on("request", lambda request: asked.append(request.url))
    hint = grace.page.locator("#preview .hint")

    grace.dialog.get_by_text("Sitting out: A").click()
    grace.pick("out", 1)
    expect(hint).to_have_text("Pick the taker.")
    expect(grace.dialog.locator("[name=taker]:visible")).to_have_count(4)
    expect(grace.dialog.locator("[data-sitters]")).to_contain_text("B")
    for seat in (0, 1):
        grace.page.locator(f"#out-{seat}").uncheck()
    expect(hint).to_contain_text("Check who sits out")
    grace.pick("out", 5)
    grace.confirm()

    grace.expect_board(totals="-25 50 25 -25 -25 0")
    assert not [url for url in asked if "/entries/new" in url]


def test_a_passed_deal_becomes_a_played_one_with_a_latecomer(person, phone):
    game = phone.start(*"ABCD", game="tarot")
    phone.write(game, contract="pass")
    phone.do(game, "players", name="E")
    grace = person().become(phone).open(game)
    grace.follow("1 All passed")
    grace.dialog.get_by_text("Someone is missing").click()
    grace.pick("joins", 4)
    fill_deal(grace, "41", taker=4, partner=0, oudlers=2)
    expect(grace.page.locator("#preview .hint")).to_have_text("Pick the contract.")
    grace.pick("contract", "prise")
    grace.confirm()
    grace.expect_board(totals="25 -25 -25 -25 50")


def test_a_latecomer_is_taken_into_a_round_in_playing_order(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    phone.write(game, score=[5, 6], finisher=0)
    phone.do(game, "players", name="Zoé", start=0)
    phone.do(game, "order", seat=[1, 2, 0])
    grace = person().become(phone).open(game)
    grace.follow("1")
    grace.page.locator("#score-1").press("Enter")
    expect(grace.page.locator("#score-0")).to_be_focused()
    grace.dialog.get_by_text("Someone is missing").click()
    grace.pick("joins", 2)
    expect(grace.dialog.locator(".hand label")).to_have_text(["Liam", "Zoé", "Grace"])
    grace.page.locator("#score-2").fill("9")
    grace.confirm()
    grace.expect_board(totals="5 6 9")


def test_cards_are_added_to_the_field_in_use_and_come_back_in_a_correction(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    grace = person().become(phone).open(game)
    grace.follow("Score round 1")
    for key in ("3", "Next", "Minus"):
        grace.tap(key)
    expect(grace.page.locator("#preview .hint")).to_contain_text("Type a sum for Liam")
    for key in ("Cards", "12", "5", "11", "Take the last one off", "Next"):
        grace.tap(key)
    expect(grace.page.locator("#finisher-0")).to_be_focused()
    grace.pick("finisher", 0)
    grace.confirm()
    grace.expect_board(totals="3 17")
    grace.follow("1")
    expect(grace.page.locator("#score-1")).to_have_value("12+5")


def test_a_round_is_no_link_in_the_table_view(person, phone):
    game = phone.start("Grace", "Liam", game="skyjo")
    phone.write(game, score=[5, 6], finisher=0)
    screen = person().open(f"{game}/table")
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.page.locator("#sheet tbody a").press("Enter")
    phone.write(game, score=[1, 2], finisher=0)
    screen.expect_board(totals="6 8")
    assert not [url for url in asked if "/entries/" in url]
