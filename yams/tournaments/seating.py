"""Drawing a crowd into tables that suit a game."""

TABLE_SIZES = range(2, 13)  # that an organiser may ask for


def sizes(people: int, most: int, fewest: int) -> list[int]:
    """As few tables of up to `most` as will do, as even as can be, the largest first.

    Tables go over `most` only where one would otherwise have fewer than `fewest`.
    """
    count = max(1, min(-(-people // most), people // fewest))
    size, larger = divmod(people, count)
    return [size + 1] * larger + [size] * (count - larger)
