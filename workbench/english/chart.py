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

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Any, NamedTuple, TypeVar

Shape = tuple[int, ...]  # the symbols of each token, as bits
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
    symbols: int  # a bit for each
    repeat: str


class _Rule(NamedTuple):
    elements: tuple[_Element, ...]
    action: Callable[..., Any]


def unchanged(_: object, meaning: object) -> object:
    """The action of a pattern that means what its one phrase means."""
    return meaning


class Phrase(list[tuple[Callable[..., Any], tuple[Any, ...]]]):
    """Every way to read one span as one kind of phrase: an action and what it takes, for each."""


class Grammar:
    def __init__(self) -> None:
        self.rules: dict[str, list[_Rule]] = {}
        self._bits: dict[str, int] = {}
        self._mask = lru_cache(maxsize=1 << 14)(self._mask_of)
        self._parse = lru_cache(maxsize=4096)(self._parse_shape)
        self._within = lru_cache(maxsize=256)(lambda symbols: _Rules(self, symbols))

    def rule(self, phrase: str, *patterns: str) -> Callable[[Action], Action]:
        """Give patterns their meaning: a function of the sentence and of what they keep."""

        def register(action: Action) -> Action:
            for pattern in patterns:
                elements = tuple(map(self._element, pattern.split()))
                self.rules.setdefault(phrase, []).append(_Rule(elements, action))
            return action

        return register

    @property
    def symbols(self) -> list[str]:
        """Every word and class that some pattern names."""
        return sorted(self._bits)

    def parse(self, phrase: str, tokens: Iterable[frozenset[str]]) -> tuple[Phrase | None, int]:
        """All parses of the whole sentence, and the furthest token that any attempt reached."""
        return self._parse(phrase, tuple(map(self._mask, tokens)))

    def _parse_shape(self, phrase: str, shape: Shape) -> tuple[Phrase | None, int]:
        chart = _Chart(self._within(reduce(or_, shape, 0)), shape)
        return chart.phrases(phrase, 0).get(len(shape)), chart.furthest

    def _element(self, spelt: str) -> _Element:
        repeat = spelt[-1] if spelt[-1] in "?*+" and len(spelt) > 1 else ""
        form = spelt[0] if spelt[0] in "<{&!@" else ""
        name = spelt.removesuffix(repeat).removeprefix(form).rstrip(">}")
        symbols = () if form == "<" else name.split("|")
        bits = {self._bits.setdefault(symbol, 1 << len(self._bits)) for symbol in symbols}
        return _Element(form, name, sum(bits), repeat)

    def _mask_of(self, symbols: frozenset[str]) -> int:
        return sum(self._bits.get(symbol, 0) for symbol in symbols)


class _Rules:
    """The rules that a sentence of some symbols could satisfy. Most sentences need few of them."""

    def __init__(self, grammar: Grammar, symbols: int) -> None:
        self.all = grammar.rules
        self.symbols = symbols
        self.usable: dict[str, list[_Rule] | None] = {}
        self.starts: dict[tuple[str, int], list[_Rule]] = {}

    def of(self, phrase: str) -> list[_Rule] | None:
        """None while it is being worked out: a phrase within itself is taken to be possible."""
        if phrase not in self.usable:
            self.usable[phrase] = None
            self.usable[phrase] = [rule for rule in self.all[phrase] if self._fits(rule.elements)]
        return self.usable[phrase]

    def _fits(self, elements: Sequence[_Element]) -> bool:
        for form, _, symbols, repeat in elements:
            if form not in ("<", "!") and repeat in ("", "+") and not symbols & self.symbols:
                return False
        return all(self.of(e.name) != [] for e in elements if e.form == "<" and not e.repeat)

    def starting(self, phrase: str, token: int) -> list[_Rule]:
        """The rules that can start at a token. No rule may lead back to its own phrase there."""
        rules = self.starts.get((phrase, token))
        if rules is None:
            rules = [
                rule for rule in self.of(phrase) or () if self._can_start(rule.elements, token)
            ]
            self.starts[phrase, token] = rules
        return rules

    def _can_start(self, elements: Sequence[_Element], token: int) -> bool:
        for form, name, symbols, repeat in elements:
            fits = bool(self.starting(name, token) if form == "<" else symbols & token)
            if form == "!" and not fits:
                continue
            if fits or repeat in ("", "+"):
                return fits and form != "!"
        return True


_State = tuple[int, tuple[Any, ...]]  # how far a rule has got, and what it has kept


class _Chart:
    def __init__(self, rules: _Rules, shape: Shape) -> None:
        self.starting = rules.starting
        self.shape = (*shape, 0)
        self.found: dict[tuple[str, int], dict[int, Phrase]] = {}
        self.furthest = 0
        self.steps = _STEPS_A_TOKEN * (len(shape) + 5)
        self.depth = 0

    def phrases(self, name: str, start: int) -> dict[int, Phrase]:
        """The phrases of a kind that start at a token, by where they end."""
        ends = self.found[name, start] = {}
        self.depth += 1
        if self.depth > _DEEPEST or self.steps < 0:
            raise TooInvolved
        for elements, action in self.starting(name, self.shape[start]):
            for end, kept in self.match(elements, start):
                if end not in ends:
                    ends[end] = Phrase()
                ends[end] += kept[0] if action is unchanged else [(action, kept)]
        self.depth -= 1
        return ends

    def match(self, elements: Sequence[_Element], start: int) -> list[_State]:
        shape, known = self.shape, self.found
        states: list[_State] = [(start, ())]
        for form, name, symbols, repeat in elements:
            after: list[_State] = []
            for at, kept in states:
                if repeat == "?":
                    after.append((at, (*kept, None) if form else kept))
                if form == "<":
                    ends = known.get((name, at))
                    for end, found in (self.phrases(name, at) if ends is None else ends).items():
                        after.append((end, (*kept, found)))
                elif repeat in ("*", "+"):
                    end = at + (repeat == "+")
                    while end - at <= _LONGEST_RUN and (end == at or symbols & shape[end - 1]):
                        after.append((end, (*kept, slice(at, end)) if form else kept))
                        end += 1
                elif (not symbols & shape[at]) == (form == "!"):
                    end = at + (form in ("", "{"))
                    after.append((end, (*kept, at) if form in ("{", "@") else kept))
                    if end > self.furthest:
                        self.furthest = end
            if not after:
                return after
            self.steps -= len(after)
            states = after
        return states
