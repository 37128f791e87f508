"""What forms and imports need of the kind that takes any title."""

from yams.games.points.rule_fields import MAX_TITLE, as_played, offered

__all__ = ["MAX_TITLE", "as_played", "offered"]
