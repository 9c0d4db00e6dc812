"""A puzzle as its author wrote it, with each remark read."""

from dataclasses import dataclass, field
from typing import Literal

from workbench.errors import Unconfirmed
from workbench.markup import table, tag
from workbench.puzzle.formula import Meaning
from workbench.puzzle.grid import Grid, Solution
from workbench.puzzle.guess import Guess, guesses_html, resting_on
from workbench.puzzle.means import write_means
from workbench.text import counted

# Magazine conventions that say more than the bare words, so every edition has to print them.
Rule = Literal["either", "apart"]
RULES: dict[Rule, str] = {
    "either": '"Either … or" means one of the two and not both.',
    "apart": "Descriptions that a remark sets side by side, as in "
    '"neither A nor B", "either A or B" or "of A and B", never name the same one.',
}


@dataclass(frozen=True)
class Remark:
    text: str
    meaning: Meaning
    rules: tuple[Rule, ...] = ()  # the conventions that this reading relies on
    stated: bool = False  # the author gave `means`, so the text was not read
    plain: tuple[str, ...] | None = None  # sentences that were read in place of the text
    compares: tuple[int, ...] = field(default=(), compare=False)  # columns whose scale it relies on


@dataclass(frozen=True)
class Keeper:
    """The referee's name and lines. An empty one leaves the referee to use its own."""

    name: str = ""
    opening: str = ""
    repainted: str = ""
    spoiled: str = ""
    gave_up: str = ""


@dataclass(frozen=True)
class Puzzle:
    grid: Grid
    remarks: tuple[Remark, ...]
    id: str = "puzzle"
    module: str = "puzzle"
    version: str = "1.0.0"
    title: str = ""
    setting: str = ""
    keeper: Keeper = Keeper()
    answer: Solution | None = None  # what the author intends: checked, never trusted
    story: tuple[str, ...] = ()  # sentences of the setting that are confirmed to be only story
    guesses: tuple[Guess, ...] = ()  # what the meanings rest on, and the file does not say
    assumed: bool = False  # the caller has taken the guesses as confirmed

    @property
    def meanings(self) -> list[Meaning]:
        return [remark.meaning for remark in self.remarks]

    @property
    def rules(self) -> list[str]:
        """The conventions that a player has to be told."""
        relied_on = {rule for remark in self.remarks for rule in remark.rules}
        return [words for rule, words in RULES.items() if rule in relied_on]

    @property
    def unconfirmed(self) -> bool:
        return bool(self.guesses) and not self.assumed

    def require_confirmed(self) -> None:
        """Raise Unconfirmed if a guess is outstanding."""
        if self.unconfirmed:
            count = counted(len(self.guesses), "guess")
            cure = "`workbench confirm` asks about each, and `assume=True` takes them all"
            lines = [f"{self.id} rests on {count}; {cure}:", *(f"  {g}" for g in self.guesses)]
            raise Unconfirmed("\n".join(lines))

    def __repr__(self) -> str:
        size = f"{self.grid.size}x{len(self.grid.columns)}"
        remarks = counted(len(self.remarks), "remark")
        return f"<Puzzle {self.id}: {size}, {remarks}{resting_on(self.guesses)}>"

    def _repr_html_(self) -> str:
        values = ((column.name, ", ".join(column.values)) for column in self.grid.columns)
        remarks = (
            (number, remark.text, tag("code", write_means(remark.meaning, self.grid)))
            for number, remark in enumerate(self.remarks, 1)
        )
        return tag(
            "div",
            tag("h4", self.title or self.id),
            guesses_html(self.guesses),
            tag("p", self.setting),
            table(("Column", "Values"), values),
            table(("", "Remark", "Means"), remarks),
            *(tag("p", rule) for rule in self.rules),
        )
