"""The picture of a year or a season in review."""

from PIL import Image, ImageDraw

from yams.groups.statistics.year import Title, Year
from yams.names import unisolated
from yams.phrases import Phrase, counted, phrase
from yams.web.pictures import CHALK, FELT, INK, PAPER, RULE, SIZE, WHITE, Text, draw_crown, png
from yams.web.pictures.fonts import Run, drawable
from yams.web.pictures.text import draw_text
from yams.web.rendering.language import gettext, ngettext, say, shown

_SOFT = "#565d72"
_ROWS = 4
_MOST_NAMES = 3


def poster(group_name: str | None, title: Phrase, review: Year, is_over: bool) -> bytes:
    """What no font here can draw is left out; the page has it in full."""
    image = Image.new("RGB", SIZE, FELT)
    rows = [row for row in _rows(review, is_over) if all(row)][:_ROWS]
    x = 290 if rows else SIZE[0] // 2
    name = drawable(group_name or "")
    draw_crown(image, (x, 95 if name else 150))
    if name:
        draw_text(image, (x, 190), name, 44, PAPER, 500)
    draw_text(image, (x, 310), _text(title) or gettext("Season"), 170, WHITE, 500)
    games = counted("%(num)s game", "%(num)s games", review.games)
    draw_text(image, (x, 450), say(games), 56, PAPER, 500)
    if review.evenings:
        evenings = counted("%(num)s evening", "%(num)s evenings", review.evenings)
        draw_text(image, (x, 515), say(evenings), 40, CHALK, 500)
    draw_text(image, (x, 590), "Yams", 26, CHALK, 500)
    if rows:
        _draw_rows(image, rows)
    return png(image)


def _text(words: Phrase) -> Text:
    return drawable(unisolated(say(words)))


def _names(people: list[str]) -> Text:
    """Those who tie are all named, or else only counted."""
    if len(people) > _MOST_NAMES:
        return _text(counted("%(num)s player", "%(num)s players", len(people)))
    return drawable(", ".join(people)) if all(map(drawable, people)) else ()


def _title_row(title: Title, is_over: bool) -> tuple[Text, Text]:
    game, count = unisolated(shown(title.league.title)), len(title.champions)
    if not count:
        won = counted("%(num)s win together", "%(num)s wins together", title.won_together)
        return drawable(game), _text(won)
    role = ngettext("Champion", "Champions", count) if is_over else gettext("In the lead")
    label = drawable(f"{game} · {role}")
    return label, _names([row.name for row in title.champions])


def _rows(review: Year, is_over: bool) -> list[tuple[Text, Text]]:
    """A label and a line for the most played games, and then for what else stood out."""
    won = [title for title in review.titles if title.champions or title.won_together]
    rows = [_title_row(title, is_over) for title in won[:_ROWS]]
    if streak := review.streak:
        label = counted("%(num)s win in a row", "%(num)s wins in a row", streak.wins)
        rows.append((_text(label), _names(streak.holders)))
    if len(review.rivalries) == 1:
        first, second, ahead, behind = review.rivalries[0]
        one, other = _names(list(first)), _names(list(second))
        duel = (*one, Run(f"{ahead} – {behind}"), *other) if one and other else ()
        rows.append((_text(phrase("The fiercest rivalry")), duel))
    if len(review.partners) == 1:
        rows.append((_text(phrase("The best partners")), _names(list(review.partners[0].members))))
    for fall in review.records[:_ROWS]:
        label = phrase(
            "%(game)s · new record: %(total)s", game=fall.played.title, total=fall.new.total
        )
        rows.append((_text(label), _names([name for seat in fall.new.holders for name in seat])))
    return rows


def _draw_rows(image: Image.Image, rows: list[tuple[Text, Text]]) -> None:
    draw, height = ImageDraw.Draw(image), 132
    top = (SIZE[1] - height * len(rows)) // 2
    draw.rounded_rectangle((580, top - 10, 1160, SIZE[1] - top + 10), 28, PAPER)
    for number, (label, line) in enumerate(rows):
        y = top + height * number
        if number:
            draw.line((616, y, 1124, y), RULE, 2)
        draw_text(image, (616, y + 36), label, 27, _SOFT, 508, "left")
        draw_text(image, (616, y + 86), line, 52, INK, 508, "left")
