"""Games of hundreds of rounds, written straight into the log."""

from tests.support.groups import id_in
from yams.games.engine import moves
from yams.games.engine.fields import Fields
from yams.models import Game, LogLine, db, transaction

NAMES = ("Grace", "Liam", "Chloé", "Omar")
RULES = {
    "tarot": {"game": "tarot"},
    "skyjo": {"game": "skyjo", "limit": 999},
    "hearts": {"game": "points", "preset": "hearts", "target": 99999},
    "molkky": {"game": "points", "preset": "molkky"},
}
ROUNDS = {
    "tarot": lambda n: [{"taker": n % 4, "contract": "garde", "oudlers": 2, "points": 30 + n % 23}],
    "skyjo": lambda n: [{"score": [(n + s) % 4 - 2 for s in range(4)], "finisher": n % 4}],
    "hearts": lambda n: [{"score": [13, 6, 4, 3]}],
    "molkky": lambda n: [{"seat": seat, "score": 12} for seat in range(4)],  # never exactly 50
}


def long_game(app, phone, kind, count):
    path = phone.start(*NAMES, **RULES[kind])
    with app.app_context(), transaction():
        game = Game.find(id_in(path), lock=True)
        sheet, lines = game.load_sheet(), []
        for fields in (entry for n in range(count) for entry in ROUNDS[kind](n)):
            change = moves.write(sheet, Fields.of(**fields))
            sheet = sheet.after(change)
            line = {"game_id": game.id, "number": sheet.length, "key": str(sheet.length), "at": 0}
            lines.append(line | {"action": change.action, "data": change.data})
        db.session.execute(LogLine.__table__.insert(), lines)
        game.version = game.length = len(lines)
    return path
