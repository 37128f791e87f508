"""The rules of a points sheet, in words."""

from yams.games.points.presets import Rules, category_titles
from yams.phrases import Phrase, counted, joined, phrase


def in_brief(rules: Rules) -> Phrase:
    if rules.exact:
        parts = [phrase("first to exactly %(target)s", target=rules.target)]
    else:
        parts = [phrase("lowest wins") if rules.lowest_wins else phrase("highest wins")]
    if rules.turns:
        parts.append(phrase("by turn"))
    if rules.target and not rules.exact:
        parts.append(counted("up to %(num)s point", "up to %(num)s points", rules.target))
    if rules.rounds:
        parts.append(counted("%(num)s round", "%(num)s rounds", rules.rounds))
    if rules.categories:
        parts.append(counted("%(num)s category", "%(num)s categories", len(rules.categories)))
    if rules.hide_totals:
        parts.append(phrase("totals hidden"))
    return joined(parts, ", ")


def in_full(rules: Rules) -> list[Phrase]:
    found = [joined(_ending(rules), " ")]
    if rules.categories:
        found.append(phrase("Categories: %(names)s.", names=joined(category_titles(rules), ", ")))
        return found + [phrase("The totals stay hidden until the last score.")] * rules.hide_totals
    if rules.misses:
        found.append(
            phrase(
                "A turn scores from %(low)s to %(high)s. After %(misses)s zeros running a player "
                "is out, and the last one left wins.",
                low=rules.least_score,
                high=rules.most_score,
                misses=rules.misses,
            )
        )
    if rules.round_sum:
        found.append(
            phrase(
                "A round is usually worth %(sum)s points in all, before any bonus.",
                sum=rules.round_sum,
            )
        )
    if rules.turns and rules.adds_up:
        found.append(
            phrase(
                "Scores are written one turn at a time. A penalty, such as tiles left at the end, "
                "is one more turn with a negative score."
            )
        )
    return found


def _ending(rules: Rules) -> list[Phrase]:
    target = rules.target
    if rules.exact:
        found = [
            phrase(
                "The first to reach exactly %(target)s wins at once. A total that goes over falls "
                "back to %(total)s.",
                target=target,
                total=rules.fall_back,
            )
        ]
    else:
        lowest = rules.lowest_wins
        found = [phrase("The lowest total wins.") if lowest else phrase("The highest total wins.")]
        if target:
            found.append(
                phrase(
                    "The game ends after the round in which a total reaches %(target)s.",
                    target=target,
                )
            )
        if target and rules.tie_plays_on:
            found.append(phrase("If the lead is then shared, play goes on."))
    if rules.rounds:
        found.append(
            counted(
                "The game lasts %(num)s round at most.",
                "The game lasts %(num)s rounds at most.",
                rules.rounds,
            )
        )
    if rules.categories:
        found.append(phrase("The game ends when everyone has a score in each category."))
    elif not (target or rules.rounds or rules.misses):
        found.append(phrase("The game ends when the scorekeeper says so."))
    return found
