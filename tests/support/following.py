"""Playing a tournament's tables on points sheets, which take teams and ties."""

from tests.support.tournaments import tables


def end_table(phone, game, scores):
    phone.post(f"{game}/pen/take")
    phone.write(game, score=scores)
    phone.do(game, "end")


def end_round(phone, page):
    """The entrant with the highest number wins."""
    for game, entrants in tables(phone, page).items():
        end_table(phone, game, [500 + 87 * entrant for entrant in entrants])
