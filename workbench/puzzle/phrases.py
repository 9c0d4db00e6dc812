"""The words that a puzzle declares for a column or for its row."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Phrases:
    """Each field is a key of the puzzle file, and holds its plainest phrase first.

    `{}` stands for the value, or in a comparison for the size of the gap.
    """

    name: tuple[str, ...] = ()  # "the bell cast in {}"
    says: tuple[str, ...] = ()  # "was cast in {}"
    denies: tuple[str, ...] = ()  # "was not cast in {}", "avoids {}"
    less: tuple[str, ...] = ()  # "was cast {} before"
    more: tuple[str, ...] = ()  # "is {} newer than"
    least: tuple[str, ...] = ()  # "the oldest bell"
    most: tuple[str, ...] = ()
    unit: tuple[str, ...] = ()  # what a gap of the numbers counts: "year", "£{}"
    step: tuple[str, ...] = ()  # what a gap counts where it is of places in order: "door"
    stands: tuple[str, ...] = ()  # of the row: "lives in"
    beside: tuple[str, ...] = ()  # "lives next to"
    end: tuple[str, ...] = ()  # "lives at one end of the row"


NO_PHRASES = Phrases()
PHRASE_KEYS = tuple(field.name for field in fields(Phrases))
