"""Part of the migration to format 3."""


def upgrade() -> None:
    pass
