"""French tarot, for three to five players in a deal and up to seven at the table."""

from collections import Counter

from yams.games.engine import rounds
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Entry, Facts, Json, Score, Variant
from yams.games.tarot import deal, form
from yams.games.tarot.deal import Deal
from yams.games.tarot.form import Rules, TarotSheet
from yams.phrases import Phrase, Refusal, phrase

DEALS = range(100)


class Tarot(rounds.RoundScorer[Rules, Deal, Score]):
    kind = "tarot"
    title = phrase("Tarot")
    rules_type = Rules
    seats = range(3, 8)
    has_starts = False  # any start but 0 would break the table's sum of zero

    # The templates read these attributes.
    contracts = deal.CONTRACTS
    targets = deal.TARGETS
    poignees = deal.POIGNEES
    poignee_trumps = deal.POIGNEE_TRUMPS
    petits = deal.PETITS
    chelems = deal.CHELEMS
    base_points, petit_points, misere_points = deal.BASE, deal.PETIT, deal.MISERE
    standings_by_points = True

    def fields_of(self, sheet: TarotSheet, played: Deal) -> Fields:
        return form.as_written(sheet, played)

    def rotas(self, sheet: TarotSheet) -> list[list[list[int]]]:
        return form.rotas(sheet)

    def sitting_out(self, sheet: TarotSheet) -> list[int]:
        return form.sitting_out(sheet)

    def read_rules(self, fields: Fields) -> Json:
        deals = fields.number("deals") if fields.text("deals") else 0
        if deals not in DEALS:
            raise Refusal("A game has 1 to 99 deals. Leave it blank to stop at will.", "deals")
        return {"deals": deals, "misere": fields.flag("misere")}

    def rule_fields(self, rules: Rules) -> Fields:
        return Fields.of(deals=rules.deals or "", misere=rules.misere)

    def variant(self, rules: Rules) -> Variant:
        if rules.deals > 1:
            name = phrase("In %(count)s deals", count=rules.deals)
        else:
            name = phrase("In one deal") if rules.deals else phrase("No set number of deals")
        return Variant(str(rules.deals), name)

    def rules_as_typed(self, fields: Fields) -> Fields:
        return Fields.of(deals=fields.text("deals"), misere=fields.flag("misere"))

    def ending(self, rules: Rules) -> object:
        return rules.deals

    def usual_table(self, rules: Rules) -> int:
        return 5  # with more, someone sits out each deal

    def read_round(self, sheet: TarotSheet, fields: Fields) -> Deal:
        return form.read_deal(sheet, fields)

    def entry_type(self, rules: Rules) -> type[Deal]:
        return Deal

    def fits(self, sheet: TarotSheet, entry: Entry[Deal]) -> bool:
        return super().fits(sheet, entry) and entry.value.dealer < len(sheet.players)

    def score(self, sheet: TarotSheet) -> Score:
        totals = rounds.totals_at(sheet)
        complete = 0 < sheet.rules.deals <= len(sheet.entries)
        tables = {entry.value.seats for entry in sheet.entries if not entry.value.passed}
        played = frozenset(seat for seats in tables for seat in seats)
        return Score(totals, form.next_dealer(sheet), complete, frozenset(), played)

    def describe(self, sheet: TarotSheet, entry: Entry[Deal]) -> Phrase:
        n, played = rounds.number(sheet, entry), entry.value
        if played.passed:
            return phrase("Deal %(n)s: passed", n=n)
        return phrase(
            "Deal %(n)s: %(name)s · %(contract)s · %(points)s",
            n=n,
            name=sheet.players[played.taker].label,
            contract=deal.CONTRACTS[played.contract].title,
            points=rounds.signed(played.scores[played.taker] or 0),
        )

    def describe_in_full(self, sheet: TarotSheet, entry: Entry[Deal]) -> Phrase:
        return self.describe(sheet, entry)

    def row_title(self, sheet: TarotSheet, n: int, entry: Entry[Deal]) -> Phrase:
        return self.describe(sheet, entry)

    def facts(self, sheet: TarotSheet, seat: int) -> Facts:
        counts: Counter[str] = Counter()
        for played in (entry.value for entry in sheet.entries):
            if played.passed or seat not in played.seats:
                continue
            made = played.margin >= 0
            if seat == played.taker:
                counts.update({f"taken {played.contract}": 1, f"made {played.contract}": int(made)})
                counts.update(taken=1, made=int(made))
            elif seat == played.partner:
                counts.update(called=1, called_won=int(made))
            else:
                counts.update(defended=1, defended_won=int(not made))
            counts.update(deals=1)
        return dict(+counts)

    def dialog(self, sheet: TarotSheet, fields: Fields) -> form.Dialog:
        return form.dialog(sheet, fields)
