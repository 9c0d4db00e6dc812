"""A comparing word, with the words that stand around it."""

from typing import NamedTuple

from workbench.english.axes import Amount, Axes, Axis
from workbench.english.tokens import Tokens
from workbench.english.vocabulary import HAVE, stem
from workbench.english.wordlists import words

IN_TIME = words("before after earlier later sooner")
SEQUENCE = IN_TIME | {"ahead", "behind"}
VERTICAL = words("above below higher lower")
AGEING = words("older elder younger newer")
# A column that the remark names is compared by any of these.
NEUTRAL = dict.fromkeys(["more", "greater", "higher", "larger", "bigger", "later", "after"], 1)
NEUTRAL |= dict.fromkeys(["less", "fewer", "lower", "smaller", "earlier", "before"], -1)
# Whoever has more of these is ahead, and more popular.
TALLIES = frozenset(map(stem, words("approval ballot lap medal vote win")))


class Fit(NamedTuple):
    axis: Axis
    sign: int  # 1 if the word means a higher number
    weak: bool


class Comparing:
    """In "paid 2 coins more rent": the verb, the amount, the word, and what is compared."""

    def __init__(
        self, axes: Axes, word: str, verbs: Tokens, compared: Tokens, amount: Amount | None
    ) -> None:
        self.axes, self.context = axes, axes.context
        self.word, self.verbs, self.compared, self.amount = word, verbs, compared, amount
        self.unit = amount.unit if amount else None
        self.nouns = (*compared, *(amount.nouns if amount else ()))
        self.stems = {token.entry.stem for token in (*verbs, *self.nouns)}

    def names(self, axis: Axis) -> bool:
        return not axis.stems.isdisjoint(self.stems)

    def is_used(self, axis: Axis) -> bool:
        """Whether the remarks use one of these words with the axis, its own name apart."""
        usage = self.context.usage[axis.column]
        return any(usage[stem] for stem in self.stems - axis.stems - {HAVE})

    def is_a_gap(self, axis: Axis) -> bool:
        """Whether two values of an axis are the amount apart."""
        step = self.amount and self.axes.measure(axis, self.amount)
        return bool(step and axis.has_gap(step[0]))

    def cure(self, axis: Axis) -> str:
        name = self.context.noun(axis.column)
        return f'name what is compared, as in "has a higher {name} than"'
