"""What a spreadsheet would add to a group, and what still stands in the way."""

from datetime import timedelta
from functools import cached_property
from typing import Protocol

from yams import names
from yams.games.engine.fields import Fields
from yams.groups import notebook
from yams.groups.standings import roster_of, standings_of
from yams.groups.statistics.tally import League
from yams.imports.archive.reading import is_archive
from yams.imports.digest import SHOWN, digest_of
from yams.imports.files.limits import too_slow
from yams.imports.packed import Packed
from yams.imports.reading import Role
from yams.imports.storing import plans, staging
from yams.imports.views.archive_preview import ArchivePreview
from yams.imports.views.choices import Choices, Upload
from yams.models import Group, clock, days
from yams.models.database import release_connection
from yams.phrases import Refusal, phrase
from yams.web.incoming.devices import device
from yams.web.incoming.uploads import read_apart
from yams.web.rendering import language

_TRIES = 3
_ROLES = {
    Role.PLAYER: phrase("This player’s totals"),
    Role.DATE: phrase("The date"),
    Role.GAME: phrase("The game’s title"),
    Role.MATCH: phrase("The game’s number"),
    Role.NAME: phrase("The player’s name"),
    Role.TOTAL: phrase("The total"),
    Role.RANK: phrase("The place"),
    Role.WINNER: phrase("Who won"),
    Role.TEAM: phrase("The team"),
    Role.NOTE: phrase("A note"),
    Role.EVENING: phrase("The totals of this date"),
    Role.IGNORED: phrase("Nothing to import"),
}


class Preview(Protocol):
    """An upload that has been read. Its template is given it as `preview`."""

    template: str

    @property
    def obstacle(self) -> Refusal | None:
        """Why it cannot be stored as it stands."""

    def store(self) -> None:
        """Adds what is new, all at once."""


def preview_of(group: Group, upload: Upload, fields: Fields) -> Preview:
    release_connection()
    if is_archive(upload.data):
        return ArchivePreview(group, upload)
    return SpreadsheetPreview(group, upload, Choices(fields, upload))


class SpreadsheetPreview:
    template = "imports/preview.html"
    roles = _ROLES

    def __init__(self, group: Group, upload: Upload, choices: Choices) -> None:
        self.group, self.upload, self.choices = group, upload, choices
        # Where the group has no time zone, it may already be tomorrow for its players.
        today = days.local_day(clock.now(), group.zone) + timedelta(days=1)
        options = choices.options(today)
        self.digest = read_apart(digest_of, upload.data, upload.name, options, if_stopped=too_slow)
        self._unplanned: Refusal | None = None
        try:
            self.plan = plans.plan_of(group, self.digest, choices.naming())
        except Refusal as refusal:  # the preview stays, since titles and columns are mended in it
            self._unplanned, self.plan = refusal, plans.Plan(Packed([]), 0, [], set())

    @cached_property
    def standings(self) -> League:
        return plans.standings_with(self.group, self.plan.games)

    @cached_property
    def people(self) -> tuple[list[str], list[str]]:
        """Those who are new, and those who are members."""
        roster, new, known = roster_of(self.group), dict[str, str](), {}
        for written in self.digest.reading.names:
            name = self.choices.names.get(written, written)
            if spelling := roster.spelling(roster.member(name)):
                known[spelling] = spelling
            else:
                new.setdefault(names.identity(name), name)
        return list(new.values()), list(known)

    @property
    def suggestions(self) -> list[str]:
        return [row.name for row in standings_of(self.group).overall.rows[:SHOWN]]

    @cached_property
    def obstacle(self) -> Refusal | None:
        reading = self.digest.reading
        if reading.questions:
            question = reading.questions[0]
            return Refusal(
                "Nothing is stored until this is settled. %(question)s",
                question.field,
                question=question.text,
            )
        if reading.problems and not self.choices.skip:
            first = reading.problems[0]
            return Refusal(
                "Line %(line)s cannot be read (%(cell)s). %(reason)s "
                "Mend it, or skip the games that cannot be read.",
                line=first.line,
                cell=names.isolated(" · ".join(filter(None, (first.column, first.cell))) or "–"),
                reason=first.reason,
            )
        if not self.digest.games:
            return Refusal("No game could be read, so there is nothing to import.")
        try:
            if self.plan.new:
                notebook.require_room(self.group, self.plan.new)
        except Refusal as refusal:
            return refusal
        return self._unplanned

    def store(self) -> None:
        if self.choices.other_file:
            raise Refusal("This has changed since its preview. Check it, and confirm again.")
        group_id = self.group.id
        for _ in range(_TRIES):
            if not self.plan.new:
                return
            try:
                name = self.upload.name
                plans.carry_out(self.group, self.plan, name, device(), language.current())
                return
            except staging.Overtaken:
                self.group = Group.find(group_id)
                self.plan = plans.plan_of(self.group, self.digest, self.choices.naming())
        raise staging.interrupted()
