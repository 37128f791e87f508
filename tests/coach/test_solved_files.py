import os

import pytest
from msgspec.structs import replace

from yams.coach.solved_files import SolvedFiles
from yams.coach.solver import solve
from yams.rules import Column, Rules

SMALL = Rules(boxes=("sixes", "five_kind"), bonus_at=18)
OTHERS = [replace(SMALL, five_kind=points) for points in (60, 70, 80)]


@pytest.fixture
def shelf(tmp_path):
    shelf = SolvedFiles(tmp_path / "coach")
    shelf.make(SMALL)
    return shelf


def test_a_table_is_kept_under_its_rules(shelf):
    assert (shelf.read(SMALL).values == solve(SMALL)).all()
    assert shelf.read(OTHERS[0]) is None
    doubled = replace(SMALL, preset="yacht", columns=(Column(times=2),))
    assert shelf.read(doubled).rules == doubled


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-8],
        lambda data: data + bytes(8),
        lambda data: bytes(len(data)),
        lambda data: data[:-1] + bytes([data[-1] ^ 1]),
    ],
)
def test_a_damaged_table_is_not_read(shelf, damage):
    shelf.path(SMALL).write_bytes(damage(shelf.path(SMALL).read_bytes()))
    assert shelf.read(SMALL) is None


def test_a_sound_file_of_other_rules_or_of_another_shape_is_not_read(shelf):
    shelf.path(SMALL).rename(shelf.path(OTHERS[0]))
    shelf.write(SMALL, bytes(8))
    assert (shelf.read(OTHERS[0]), shelf.read(SMALL)) == (None, None)


def test_the_table_read_longest_ago_makes_room(shelf):
    shelf.capacity = 3 * shelf.path(SMALL).stat().st_size
    for rules in OTHERS[:2]:
        shelf.make(rules)
    for age, rules in enumerate([SMALL, *OTHERS[:2]]):
        os.utime(shelf.path(rules), (age, age))
    shelf.read(SMALL)
    shelf.make(OTHERS[2])
    assert set(shelf.folder.iterdir()) == set(map(shelf.path, [SMALL, *OTHERS[1:]]))


def test_a_half_written_file_is_deleted_once_nobody_can_be_writing_it(shelf):
    old, new = shelf.folder / "a.1.part", shelf.folder / "b.2.part"
    old.touch()
    new.touch()
    os.utime(old, (0, 0))
    shelf.make(OTHERS[0])
    assert list(shelf.folder.glob("*.part")) == [new]
