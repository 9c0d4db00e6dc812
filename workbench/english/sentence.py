"""One remark being read: each meaning of its parses, with the least that must be assumed for it."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import Any, NamedTuple, TypeVar

from workbench.english.assumptions import Assumption, OneOff
from workbench.english.chart import Grammar, Misfit, Phrase, TooInvolved
from workbench.english.guess import costs
from workbench.english.guess.evidence import Evidence
from workbench.english.names import Line
from workbench.english.phrasebook import Phrasebook
from workbench.english.tokens import Token, Tokens

GRAMMAR = Grammar()
rule = GRAMMAR.rule

Option = TypeVar("Option")
_STEPS_A_TOKEN = 150


class Price(NamedTuple):
    """What a meaning rests on. It is read, and not guessed, if there is nothing to assume."""

    cost: int = 0
    assumptions: tuple[Assumption, ...] = ()
    compares: tuple[int, ...] = ()  # the columns whose scales it uses
    taken: tuple[Token, ...] = ()  # the words of gender that it has made claims of


_FREE = Price()


class Sentence:
    """What the grammar's actions see. They account for each open word, or `assume` its sense."""

    def __init__(self, text: str, tokens: Tokens, book: Phrasebook, evidence: Evidence) -> None:
        self.speaker: Line | None = None  # of a quoted statement
        self.antecedent: Line | None = None  # the subject of the sentence before
        self.text = text
        self.tokens = tokens
        self.book = book
        self.grid = book.grid
        self.evidence = evidence  # for pricing a guess, and never for reading
        self.misfits: list[str] = []
        self._known: dict[int, list[tuple[Any, Price]]] = {}
        self._steps = _STEPS_A_TOKEN * (len(tokens) + 5)
        self._price = _FREE
        self._path: tuple[int, ...] = ()
        self._turn = 0
        self._forks: list[tuple[int, ...]] = []

    def of(self, tokens: Tokens, antecedent: Line | None = None) -> "Sentence":
        """Some of its words, or all of them taken another way."""
        other = Sentence(self.text, tokens, self.book, self.evidence)
        other.speaker, other.antecedent = self.speaker, antecedent or self.antecedent
        return other

    def assume(self, assumption: Assumption) -> None:
        self._price = _sum(self._price, Price(assumption.cost, (assumption,)))

    def take(self, token: Token) -> None:
        self._price = _sum(self._price, Price(taken=(token,)))

    def ask(self, question: str, cost: int = costs.UNIT) -> None:
        """Assume something about this remark alone."""
        self.assume(OneOff(cost, question))

    def between(self, first: Token, last: Token) -> tuple[Token, ...]:
        return tuple(self.tokens[self.tokens.index(first) : self.tokens.index(last) + 1])

    def compare_on(self, column: int) -> None:
        self._price = _sum(self._price, Price(compares=(column,)))

    def choose(self, options: Sequence[Option]) -> Option:
        """One of the options. The action is then run again for each of the others."""
        if len(options) == 1:
            return options[0]
        if self._turn == len(self._path):
            self._forks += [(*self._path, other) for other in range(1, len(options))]
            self._path += (0,)
        self._turn += 1
        return options[self._path[self._turn - 1]]

    def meanings(self, parses: Phrase) -> list[tuple[Any, Price]]:
        """Each different meaning of the sentence, at its lowest price."""
        try:
            return self._meanings(parses)
        finally:
            self._known.clear()  # they refer back to the sentence, and would wait for the collector

    def _meanings(self, phrase: Phrase) -> list[tuple[Any, Price]]:
        known = self._known.get(id(phrase))
        if known is not None:
            return known
        found: dict[Any, Price] = {}
        tokens = self.tokens
        for action, kept in phrase:
            parts: list[Sequence[tuple[Any, Price]]] = []
            for part in kept:
                if type(part) is Phrase:
                    parts.append(self._meanings(part))
                else:
                    parts.append(((None if part is None else tokens[part], _FREE),))
            for arguments in product(*parts):
                price, values = _FREE, []
                for value, other in arguments:
                    values.append(value)
                    if other is not _FREE:
                        price = other if price is _FREE else _sum(price, other)
                self._run(action, values, price, found)
        known = self._known[id(phrase)] = list(found.items())
        return known

    def _run(
        self, action: Callable[..., Any], values: list[Any], price: Price, found: dict[Any, Price]
    ) -> None:
        self._forks = [()]
        while self._forks:
            self._steps -= 1
            if self._steps < 0:
                raise TooInvolved
            self._path, self._turn, self._price = self._forks.pop(), 0, price
            try:
                meaning = action(self, *values)
            except Misfit as misfit:
                self.misfits += misfit.args
                continue
            if found.setdefault(meaning, self._price).cost > self._price.cost:
                found[meaning] = self._price


def _sum(a: Price, b: Price) -> Price:
    return Price(
        a.cost + b.cost, a.assumptions + b.assumptions, a.compares + b.compares, a.taken + b.taken
    )
