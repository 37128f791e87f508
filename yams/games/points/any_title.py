"""The rules of a points sheet, which its two scorers share."""

from abc import abstractmethod

from msgspec import convert

from yams import names
from yams.games.engine.fields import Fields
from yams.games.engine.protocol import Json, Variant, table_rules
from yams.games.engine.sheet import AnySheet
from yams.games.points import rule_fields, rule_words, titles
from yams.games.points.presets import CUSTOM, PRESETS, Rules, preset_or_custom
from yams.phrases import Phrase, phrase


class AnyTitle:
    kind, title, seats = "points", PRESETS[CUSTOM].title, range(1, 21)
    rules_type = Rules
    takes_teams = True

    def read_rules(self, fields: Fields) -> Json:
        return rule_fields.read(fields).stored()

    def load_rules(self, stored: Json) -> Rules:
        return convert(table_rules(stored), Rules)

    def change_rules(self, sheet: AnySheet, fields: Fields) -> Json:
        """A form that names no preset changes only the fields that it holds."""
        if not fields.text("preset"):
            fields = self.rule_fields(sheet.rules).over(fields)
        rules = rule_fields.read(fields)
        self.check_new_rules(sheet, rules)
        return rules.stored()

    @abstractmethod
    def check_new_rules(self, sheet: AnySheet, rules: Rules) -> None:
        """Refuses rules under which what is written would lose its meaning."""

    def check_seating(self, sheet: AnySheet) -> None:
        """Its rules suit any table."""

    def rule_fields(self, rules: Rules) -> Fields:
        return rule_fields.fields_of(rules)

    def rules_as_typed(self, fields: Fields) -> Fields:
        return rule_fields.as_typed(fields)

    def own_categories(self, form: Fields) -> list[Phrase]:
        """Those of the form's preset. The form sends their translations back, as `translated`."""
        return list(preset_or_custom(form.text("preset")).categories)

    def typed_categories(self, form: Fields) -> list[Phrase]:
        preset = preset_or_custom(form.text("preset"))
        return list(map(preset.category_title, form.text("category").splitlines()))

    def rules_in_brief(self, rules: Rules) -> Phrase:
        return rule_words.in_brief(rules)

    def rules_in_full(self, rules: Rules) -> list[Phrase]:
        return rule_words.in_full(rules)

    def title_of(self, rules: Rules) -> Phrase:
        return names.verbatim(rules.title) if rules.title else PRESETS[rules.preset].title

    def game_key(self, rules: Rules) -> str:
        return titles.key_of(rules)

    def variant(self, rules: Rules) -> Variant:
        title = self.game_key(rules)
        if rules.lowest_wins:
            return Variant(f"lowest {title}", phrase("Lowest wins"))
        return Variant(f"highest {title}", phrase("Highest wins"))

    def lowest_wins(self, rules: Rules) -> bool:
        return rules.lowest_wins

    def usual_teams(self, rules: Rules) -> int:
        return rules.teams

    def usual_table(self, rules: Rules) -> int:
        return 2 * rules.teams or (4 if rules.turns or rules.categories else 6)
