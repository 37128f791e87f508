"""What a start form needs of the kind that takes any title, to bring a group's rules for one."""

from yams.games.points.rule_fields import as_played, offered

__all__ = ["as_played", "offered"]
