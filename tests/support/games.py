"""Games that several tests play."""

# The reference game, as a `choice` for each box: Grace ends on 250 and Liam on 218.
REFERENCE = {
    "ones": (3, 2),
    "twos": (3, 2),
    "threes": (3, 4),
    "fours": (3, 4),
    "fives": (3, 2),
    "sixes": (3, 3),
    "three_kind": (5, 6),
    "four_kind": (3, 5),
    "full_house": (1, 1),
    "small_straight": (1, 1),
    "large_straight": (0, 1),
    "five_kind": (1, 0),
    "chance": (20, 23),
}
REFERENCE_ENTRIES = [
    {"seat": seat, "box": box, "choice": choice}
    for box, choices in REFERENCE.items()
    for seat, choice in enumerate(choices)
]


def play(phone, game, entries):
    version = phone.board(game).version
    for number, entry in enumerate(entries):
        board = phone.write(game, version=version + number, **entry)
    return board


def play_reference(phone):
    game = phone.start("Grace", "Liam")
    play(phone, game, REFERENCE_ENTRIES)
    return game


def play_short(phone, totals, **fields):
    """A whole game of Skyjo in one round, from each name's total. The lowest wins."""
    game = phone.start(*totals, game="skyjo", limit=1, **fields)
    finish_short(phone, game, list(totals.values()))
    return game


def finish_short(phone, game, scores):
    """The lowest player finishes, so nothing doubles unless it is a tie above zero."""
    assert phone.write(game, score=scores, finisher=scores.index(min(scores))).over


def take_over(phone, game, clock):
    """Takes the pen of a scorekeeper who stays silent."""
    assert phone.post(f"{game}/pen/ask", name="Zoé").location == game
    clock.move(seconds=60)
    assert phone.post(f"{game}/pen/take").location == game


def group_of(phone, game):
    return phone.get(game).link("group")


def standings(phone, group):
    """Each name's wins and games."""
    rows = phone.get(group).soup.select("tr[data-name]")
    return {row["data-name"]: (int(row["data-wins"]), int(row["data-games"])) for row in rows}


def on_screen(phone, game):
    """The dice on the board and the rolls left, or None."""
    board = phone.get(f"{game}/board").soup.select_one("#board[data-dice]")
    return board and (board["data-dice"], int(board["data-rolls-left"]))
