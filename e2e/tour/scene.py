"""The games and groups that the tour visits."""

from types import SimpleNamespace

from tests.support.games import REFERENCE_ENTRIES, group_of, play, play_short
from tests.support.groups import id_in
from tests.support.phone import Phone
from tests.support.solved import stock
from yams.rules import Rules

FIRST_NAMES = (
    *("Marie-Antoinette", "Maximilien", "Anne-Charlotte", "Barthélemy", "Wolfgang", "Clémentine"),
    *("Jean-Baptiste", "Guillemette", "Konstantinos", "Bernadette", "Christophe", "Éléonore"),
)
LONG_NAMES = [f"{name} de la Fontaine"[:24] for name in FIRST_NAMES]
HARD_NAMES = (
    *("Christophe", "Alexandre", "Alexandra", "Maximilien", "Clémentine", "Bernadette"),
    *("Marguerite", "Barthélemy", "Christiane", "Maximilian", "Emmanuelle", "Guillaume"),
)
CAST = {*FIRST_NAMES, *HARD_NAMES, "Grace", "Liam", "Chloé", "Omar", "Inès", "Paul"}
CHLOE = (2, 0, 3, 3, 2, 4, 6, 4, 1, 1, 0, 0, 22)
DEALS = [
    {"taker": 1, "contract": "garde", "oudlers": 2, "points": 49, "poignee": "simple"},
    {"contract": "pass"},
    {"taker": 3, "contract": "prise", "oudlers": 1, "points": 44, "petit": "attack"},
    {"taker": 0, "contract": "garde_sans", "oudlers": 2, "points": 45},
]


def _three_players():
    for grace, liam, chloe in zip(
        REFERENCE_ENTRIES[::2], REFERENCE_ENTRIES[1::2], CHLOE, strict=True
    ):
        yield grace, liam, grace | {"seat": 2, "choice": chloe}


def set_the_table(server):
    """Games in every state, and the device that holds their pens."""
    stock(server.data, Rules())
    phone = Phone(server.url)
    table = SimpleNamespace(phone=phone, server=server)
    turns = list(_three_players())
    table.over = phone.start("Grace", "Liam", "Chloé")
    play(phone, table.over, [entry for turn in turns for entry in turn])
    table.result = phone.get(f"{table.over}/share").link("r")

    table.dice = phone.start("Grace", "Liam", "Chloé", "Omar")
    for turn in range(27):
        entry = turns[(turn // 4 * 5 + turn % 4 * 3) % 13][turn % 4 % 3]
        phone.write(table.dice, **entry | {"seat": turn % 4})
    table.pen = phone.post(f"{table.dice}/pen/link").link("pen")

    table.crowd = phone.start(*LONG_NAMES)
    play(phone, table.crowd, [{"seat": seat, "box": "fives", "choice": 3} for seat in range(5)])
    table.crowd_over = phone.start(*LONG_NAMES)
    play(phone, table.crowd_over, [{"seat": s, "box": "ones", "choice": s % 6} for s in range(12)])
    phone.do(table.crowd_over, "end")
    table.crowd_group = group_of(phone, table.crowd_over)

    table.columns = phone.start("Grace", "Liam", "Chloé", preset="columns", first_roll=5)
    play(phone, table.columns, [{"seat": s, "box": "ones", "choice": s} for s in range(3)])
    table.american = phone.start("Grace", preset="american")
    phone.write(table.american, seat=0, box="five_kind", choice=1)
    phone.write(table.american, seat=0, box="fours", choice=3)  # so that a joker may go below

    table.skyjo = phone.start("Grace", "Liam", "Chloé", "Omar", game="skyjo")
    rounds = [([10, 24, 10, 31], 0), ([-2, 17, 30, 8], 0), ([22, 4, 15, 38], 1)]
    play(phone, table.skyjo, [{"score": sums, "finisher": seat} for sums, seat in rounds])
    table.returned = phone.start("Grace", "Liam", "Chloé", game="skyjo")
    phone.write(table.returned, score=[10, 24, 31], finisher=0)
    phone.do(table.returned, "players/0/leave")
    phone.do(table.returned, "players/0/return", start=31)
    phone.do(table.returned, "players/1/leave")
    phone.do(table.returned, "players", name="Omar", start=31)
    table.tarot = phone.start("Grace", "Liam", "Chloé", "Omar", game="tarot", misere=1)
    play(phone, table.tarot, DEALS)
    table.six = phone.start("Grace", "Liam", "Chloé", "Omar", "Inès", "Paul", game="tarot")
    phone.write(table.six, **DEALS[0], partner=2, out=0)

    table.mixed = phone.start("Grace", "Liam", "Chloé")
    play(phone, table.mixed, [entry for turn in turns for entry in turn])
    table.group = group_of(phone, table.mixed)
    group_id = table.group.split("/")[-1]
    for totals in ((41, 87, 104), (102, 55, 63)):
        play_short(
            phone, dict(zip(("Grace", "Liam", "Chloé"), totals, strict=True)), group=group_id
        )
    table.uncounted = phone.start("Grace", "Liam", "Chloé", game="skyjo", group=group_id)
    phone.write(table.uncounted, score=[25, 8, 30], finisher=1)
    phone.do(table.uncounted, "end")
    table.uncounted_result = id_in(phone.get(f"{table.uncounted}/share").link("r"))
    phone.post(f"{table.group}/results/choose", result=table.uncounted_result, counted=0)
    phone.start("Grace", "Liam", "Chloé", game="tarot", group=group_id)
    phone.post(f"{table.group}/name", name="Friday dice")
    phone.post(f"{table.group}/seasons", name="Spring")
    table.group_link = phone.post(f"{table.group}/recovery").link("recover")
    table.private_link = phone.post("/transfer").link("transfer")
    return table
