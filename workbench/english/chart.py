"""A parser that finds every parse of a sentence, and a notation for its patterns.

A token is a set of symbols: its word, if a pattern names it, and its classes in capitals. In a
pattern:

    the|a       one token with either symbol        the|a?    perhaps one
    {WORD}      the same, handed to the meaning     {WORD}?   a token or None
    {WORD}*     a run of them, as a list            {WORD}+   at least one
    <who>       a phrase, as what it means          <who>?    that, or None
    &VERB       the next token has the symbol       !SIDE     it has not
    @VERB       the same as &VERB, and that token is handed over

Parsing looks only at symbols, so sentences of one shape are parsed once.
"""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

Shape = tuple[frozenset[str], ...]
Action = TypeVar("Action", bound=Callable[..., Any])

_LONGEST_RUN = 12
_DEEPEST = 80
_STEPS_A_TOKEN = 400


class Misfit(Exception):
    """A parse has no safe meaning. The message says why, if the author should hear of it."""


class TooInvolved(Exception):
    """The sentence has more parses than are worth comparing."""


class _Element(NamedTuple):
    form: str  # "<" a phrase, "{" kept tokens, "&", "@" and "!" look ahead, "" a plain token
    name: str
    symbols: frozenset[str]
    repeat: str


class _Rule(NamedTuple):
    elements: tuple[_Element, ...]
    action: Callable[..., Any]
    needs: tuple[frozenset[str], ...]  # a sentence must have a symbol from each


def unchanged(_: object, meaning: object) -> object:
    """The action of a pattern that means what its one phrase means."""
    return meaning


class Phrase(list[tuple[Callable[..., Any], tuple[Any, ...]]]):
    """Every way to read one span as one kind of phrase: an action and what it takes, for each."""


@cache
def _element(spelt: str) -> _Element:
    repeat = spelt[-1] if spelt[-1] in "?*+" and len(spelt) > 1 else ""
    form = spelt[0] if spelt[0] in "<{&!@" else ""
    name = spelt.removesuffix(repeat).removeprefix(form).rstrip(">}")
    return _Element(form, name, frozenset(() if form == "<" else name.split("|")), repeat)


class Grammar:
    def __init__(self) -> None:
        self.rules: dict[str, list[_Rule]] = {}
        self.symbols: set[str] = set()
        self.parse = lru_cache(maxsize=4096)(self._parse)
        self.starting = cache(self._starting)

    def rule(self, phrase: str, *patterns: str) -> Callable[[Action], Action]:
        """Give patterns their meaning: a function of the sentence and of what they keep."""

        def register(action: Action) -> Action:
            for pattern in patterns:
                elements = tuple(map(_element, pattern.split()))
                tokens = (e for e in elements[1:] if e.form not in ("<", "!"))
                needs = tuple(e.symbols for e in tokens if e.repeat in ("", "+"))
                self.rules.setdefault(phrase, []).append(_Rule(elements, action, needs))
                self.symbols.update(*(element.symbols for element in elements))
            return action

        return register

    def _starting(self, phrase: str, token: frozenset[str]) -> list[_Rule]:
        """The rules that can start at a token. No rule may lead back to its own phrase there."""
        return [rule for rule in self.rules[phrase] if self._can_start(rule.elements, token)]

    def _can_start(self, elements: Sequence[_Element], token: frozenset[str]) -> bool:
        for form, name, symbols, repeat in elements:
            fits = bool(self.starting(name, token) if form == "<" else symbols & token)
            if form == "!" and not fits:
                continue
            if fits or repeat in ("", "+"):
                return fits and form != "!"
        return True

    def _parse(self, phrase: str, shape: Shape) -> tuple[Phrase | None, int]:
        """All parses of the whole shape, and the furthest token that any attempt reached."""
        chart = _Chart(self, shape)
        return chart.phrases(phrase, 0).get(len(shape)), chart.furthest


_State = tuple[int, tuple[Any, ...]]  # how far a rule has got, and what it has kept


class _Chart:
    def __init__(self, grammar: Grammar, shape: Shape) -> None:
        self.starting = grammar.starting
        self.shape = (*shape, frozenset())
        self.lacks = frozenset[str]().union(*shape).isdisjoint
        self.found: dict[tuple[str, int], dict[int, Phrase]] = {}
        self.furthest = 0
        self.steps = _STEPS_A_TOKEN * (len(shape) + 5)
        self.depth = 0

    def phrases(self, name: str, start: int) -> dict[int, Phrase]:
        """The phrases of a kind that start at a token, by where they end."""
        ends = self.found.get((name, start))
        if ends is not None:
            return ends
        ends = self.found[name, start] = {}
        self.depth += 1
        if self.depth > _DEEPEST:
            raise TooInvolved
        for elements, action, needs in self.starting(name, self.shape[start]):
            if needs and any(map(self.lacks, needs)):
                continue
            states: list[_State] = [(start, ())]
            for element in elements:
                if not (states := self.advance(states, element)):
                    break
            for end, kept in states:
                if end not in ends:
                    ends[end] = Phrase()
                ends[end] += kept[0] if action is unchanged else [(action, kept)]
        self.depth -= 1
        return ends

    def advance(self, states: list[_State], element: _Element) -> list[_State]:
        form, name, symbols, repeat = element
        shape = self.shape
        after = []
        for at, kept in states:
            if repeat == "?":
                after.append((at, (*kept, None) if form else kept))
            if form == "<":
                for end, found in self.phrases(name, at).items():
                    after.append((end, (*kept, found)))
            elif repeat in ("*", "+"):
                end = at + (repeat == "+")
                while end - at <= _LONGEST_RUN and (end == at or symbols & shape[end - 1]):
                    after.append((end, (*kept, slice(at, end)) if form else kept))
                    end += 1
            elif symbols.isdisjoint(shape[at]) == (form == "!"):
                end = at + (form in ("", "{"))
                after.append((end, (*kept, at) if form in ("{", "@") else kept))
                self.furthest = max(self.furthest, end)
        self.steps -= len(after)
        if self.steps < 0:
            raise TooInvolved
        return after
