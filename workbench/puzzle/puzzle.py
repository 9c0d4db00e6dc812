"""A puzzle as its author wrote it, with each remark read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, Self

from workbench.errors import Unconfirmed
from workbench.markup import table, tag
from workbench.puzzle.formula import Meaning, Term, all_of, uses_has
from workbench.puzzle.grid import Grid, Solution
from workbench.puzzle.guess import Guess, guesses_html, resting_on
from workbench.puzzle.means import write_means
from workbench.puzzle.question import Question
from workbench.puzzle.quotation import Quotation, tally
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
    """`meaning` is its `means`. A statement that only `lies` governs may be false, so whatever
    reasons about a puzzle takes `Puzzle.meanings`."""

    text: str
    meaning: Meaning
    rules: tuple[Rule, ...] = ()  # the conventions that this reading relies on
    stated: bool = False  # the author gave `means`, so the text was not read
    plain: tuple[str, ...] | None = None  # sentences that were read in place of the text
    compares: tuple[int, ...] = field(default=(), compare=False)  # columns whose scale it relies on
    quoted: Quotation | None = None

    @classmethod
    def spoken(
        cls,
        text: str,
        grid: Grid,
        speaker: Term | None,
        said: Meaning,
        rules: tuple[Rule, ...] = (),
        compares: tuple[int, ...] = (),
    ) -> Self:
        """What the reader returns for a quoted statement, whether or not the puzzle has `lies`.

        `speaker` is the speaker's line, or None for somebody who stands on none. `said` is all
        that they say, taken as true, with "I" resolved. Whatever else the text asserts has no
        place here, so a text that does assert more has to be refused.
        """
        quoted = Quotation(speaker, said)
        return cls(text, quoted.meaning(grid), rules, compares=compares, quoted=quoted)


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
    lies: int | None = None  # exactly so many of the quoted statements are false
    questions: tuple[Question, ...] = ()
    language: str = "en"  # a tag such as "es" or "de-CH", which chooses the fixed words on paper
    heading: str = ""  # what stands over the remarks on paper, if not the language's "Clues"

    @property
    def meanings(self) -> list[Meaning]:
        """For each remark, what is true of the answer because of it.

        The count of `lies` is a rule over all the statements, so it stands in each one's place.
        """
        counted = dict.fromkeys(self.statements, all_of(*self.relied_on(self.statements)))
        return [counted.get(n, remark.meaning) for n, remark in enumerate(self.remarks, 1)]

    @property
    def statements(self) -> list[int]:
        """The numbers of the remarks that `lies` counts among."""
        if self.lies is None:
            return []
        return [number for number, remark in enumerate(self.remarks, 1) if remark.quoted]

    def relied_on(self, numbers: Iterable[int]) -> list[Meaning]:
        """What is known to somebody who has read the rules and only these remarks.

        A statement that they have not read may be true or false.
        """
        read = [self.remarks[number - 1] for number in numbers]
        if self.lies is None:
            return [remark.meaning for remark in read]
        said = [remark.quoted.said for remark in read if remark.quoted]
        sure = [r.meaning for r in read if not r.quoted or self.grid.truthful is not None]
        return [*sure, tally(said, self.lies, len(self.statements) - len(said))]

    @property
    def beyond_classic(self) -> str:
        """What it has, in words, beyond true remarks on one-to-one columns; empty if nothing."""
        grid = self.grid
        kinds = {
            "a circle": grid.layout.is_circle,
            "speakers who may lie": self.lies is not None or grid.truthful is not None,
            "values that repeat or go unused": any(column.uses for column in grid.columns),
            "remarks on traits, or with has()": any(uses_has(r.meaning) for r in self.remarks),
        }
        return next((words for words, present in kinds.items() if present), "")

    @property
    def beyond_grid(self) -> bool:
        """Whether it is beyond the classic, or has more to show a player than grid and remarks."""
        traits = any(column.traits for column in self.grid.columns)
        return bool(self.beyond_classic or traits or self.questions)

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
