"""How the open files that a process may have are shared out. Each socket is one."""


def for_viewers() -> int:
    """Leaves enough for pages to load."""
    return _limit() - _spare()


def for_sockets() -> int:
    """Viewers and requests together. The database, templates and static files need the rest."""
    return for_viewers() + _spare() // 4


def _spare() -> int:
    return min(1000, _limit() // 4)


def _limit() -> int:
    try:
        import resource
    except ImportError:  # Windows
        return 6000
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return files if files > 0 else 1_000_000  # a negative limit means none
