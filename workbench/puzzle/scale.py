"""A column's scale: the number that each of its values stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Number = int | Fraction
Kind = Literal["time", "date", "month", "weekday", "ordinal", "number", "place"]


@dataclass(frozen=True, slots=True)
class Scale:
    """One number a value. A reveal stores both fields, so `in_unit` may use nothing else."""

    kind: Kind
    numbers: tuple[Number, ...]

    def in_unit(self, unit: str | None) -> tuple[Number, ...]:
        """The numbers counted in another unit. Raises ValueError, naming the units that fit."""
        if unit is None:
            return self.numbers
        raise ValueError(f'a scale of kind {self.kind} cannot be counted in "{unit}"')


def scale_of(values: Sequence[str]) -> Scale:
    """The first scale that fits every value."""
    if all(re.fullmatch(r"[0-9]{1,15}", value) for value in values):
        return Scale("number", tuple(map(int, values)))
    return Scale("place", tuple(range(1, len(values) + 1)))
