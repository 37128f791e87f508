"""The different things that writing a roll can do, and what each is worth in many states at once.

Most of the 252 rolls do the same as another in a given box, so about a hundred outcomes cover all.
"""

import numpy as np

from yams.coach.scores import PLAIN_ROLL
from yams.coach.states import States
from yams.coach.turn import Floats, Ints
from yams.rules import ROLLS

CROSSED_OUT = 0  # the outcome that crosses out the box that is missed least
_BARRED = -1e9  # the worth of a box that may not take the roll


class Outcomes:
    def __init__(self, states: States) -> None:
        self._states = states
        scores, boxes = states.scores, range(len(states.rules.boxes))
        # Rolls that the same boxes may take are of one kind, and one of them stands for it.
        kinds = {scores.ranks[:, PLAIN_ROLL].tobytes(): PLAIN_ROLL}
        kind_of = [kinds.setdefault(scores.ranks[:, r].tobytes(), r) for r in range(len(ROLLS))]
        self._kinds = np.array(list(kinds.values()))
        numbers: dict[tuple[int, int, bytes, bytes], int] = {}
        examples = []
        # On a later roll, then on a first roll: the outcomes that each roll can have.
        self.of_roll: list[list[list[int]]] = [[[] for _ in ROLLS] for _ in range(2)]
        for first, by_roll in enumerate(self.of_roll):
            for roll, own in enumerate(by_roll):
                kind = list(kinds.values()).index(kind_of[roll])
                if not kind:
                    own.append(CROSSED_OUT)
                for box in boxes:
                    gain = scores.gain[first, :, box, roll]
                    if kind or gain.any():
                        key = kind, box, gain.tobytes(), scores.base[:, box, roll].tobytes()
                        if key not in numbers:
                            examples.append((kind, box, roll, first))
                            numbers[key] = len(examples)
                        own.append(numbers[key])
        self.count = len(examples) + 1
        self._kind, box_of, roll_of, first_of = np.array(examples).T[:, :, None]
        self._bit = (1 << box_of[..., None]).astype(np.int32)

        # By outcome and half of a state: the half that follows, and the points won.
        lower, upper = (np.arange(size) for size in states.shape)
        yacht = states.lower.yacht
        base = scores.base[yacht, box_of, roll_of]
        self._lower_after = states.lower.after[lower, box_of, np.minimum(base, 1)] * len(upper)
        self._gain = scores.gain[first_of, yacht, box_of, roll_of].astype(float)
        # A free joker changes what an upper box holds, so these are by Yacht box as well.
        points = np.minimum(scores.base[:, box_of, roll_of], states.upper.most)
        self._upper_after = states.upper.after[upper, box_of, points].astype(np.intp)
        self._bonus = states.upper.bonus[upper, box_of, points].astype(float)

    def worth(self, values: Floats, lower: Ints, upper: Ints) -> tuple[Floats, Floats]:
        """For each pair of these halves: what crossing out is worth, and each outcome above that.

        The lower halves have the same Yacht box. Differences are small enough for 32 bits.
        """
        states, yacht = self._states, self._states.lower.yacht[lower[0]]
        numbers = lower[:, None] * states.shape[1] + upper
        allowed = states.allowed(numbers, self._kinds[:, None, None]).astype(np.int32)
        boxes = np.arange(len(states.rules.boxes))[:, None, None]
        crossed = states.lower.after[lower[:, None], boxes, 0] * states.shape[1]
        crossed = values.take(crossed + states.upper.after[upper, boxes, 0])
        floor = (crossed * (allowed[0] >> boxes & 1)).max(axis=0)

        after = self._lower_after[:, lower, None] + self._upper_after[yacht][:, None, upper]
        to_come = values.take(after)
        to_come += self._gain[:, lower, None]
        to_come += self._bonus[yacht][:, None, upper]
        worth = np.zeros((self.count, *numbers.shape), np.float32)
        np.subtract(to_come, floor, out=worth[1:], casting="same_kind")
        worth[1:] += np.float32(_BARRED) * (allowed[self._kind[:, 0]] & self._bit == 0)
        return floor, worth.reshape(self.count, -1)
