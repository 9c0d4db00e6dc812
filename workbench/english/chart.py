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
from functools import cache, cached_property, lru_cache, reduce
from itertools import accumulate
from operator import or_
from typing import Any, NamedTuple, TypeVar

Shape = tuple[int, ...]  # the symbols of each token, as bits
Action = TypeVar("Action", bound=Callable[..., Any])

_ANY = -1  # every bit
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
        self._needs: dict[str, int] = {}
        self.starting = cache(self._starting)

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
        chart = _Chart(self, shape)
        return chart.phrases(phrase, 0).get(len(shape)), chart.furthest

    def _starting(self, phrase: str, token: int) -> list[tuple[_Rule, tuple[int, ...]]]:
        """The rules that can start at a token, each with what it needs from there on.

        No rule may lead back to its own phrase at its start.
        """
        rules = (rule for rule in self.rules[phrase] if self._can_start(rule.elements, token))
        return [(rule, tuple(n for n in self._needs_of(rule) if not n & token)) for rule in rules]

    def _can_start(self, elements: Sequence[_Element], token: int) -> bool:
        for form, name, symbols, repeat in elements:
            fits = bool(self.starting(name, token) if form == "<" else symbols & token)
            if form == "!" and not fits:
                continue
            if fits or repeat in ("", "+"):
                return fits and form != "!"
        return True

    def _needs_of(self, rule: _Rule) -> list[int]:
        """Sets of symbols, the rarest first. The rule cannot match without one from each."""
        needed = (e for e in rule.elements if e.form != "!" and e.repeat in ("", "+"))
        needs = {self._need(e.name) if e.form == "<" else e.symbols for e in needed} - {_ANY}
        return sorted(needs, key=lambda need: (bool(need & self._classes), need.bit_count()))

    def _need(self, phrase: str) -> int:
        if phrase not in self._needs:
            self._needs[phrase] = _ANY  # for a phrase within itself
            needs = (next(iter(self._needs_of(rule)), _ANY) for rule in self.rules[phrase])
            self._needs[phrase] = reduce(or_, needs)
        return self._needs[phrase]

    @cached_property
    def _classes(self) -> int:
        return sum(bit for symbol, bit in self._bits.items() if symbol.isupper())

    def _element(self, spelt: str) -> _Element:
        repeat = spelt[-1] if spelt[-1] in "?*+" and len(spelt) > 1 else ""
        form = spelt[0] if spelt[0] in "<{&!@" else ""
        name = spelt.removesuffix(repeat).removeprefix(form).rstrip(">}")
        symbols = () if form == "<" else name.split("|")
        bits = {self._bits.setdefault(symbol, 1 << len(self._bits)) for symbol in symbols}
        return _Element(form, name, sum(bits), repeat)

    def _mask_of(self, symbols: frozenset[str]) -> int:
        return sum(self._bits.get(symbol, 0) for symbol in symbols)


_State = tuple[int, tuple[Any, ...]]  # how far a rule has got, and what it has kept


class _Chart:
    def __init__(self, grammar: Grammar, shape: Shape) -> None:
        self.starting = grammar.starting
        self.shape = (*shape, 0)
        self.ahead = [*accumulate(reversed(self.shape), or_)][::-1]  # the symbols from each on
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
        ahead = self.ahead[start]
        for (elements, action), needs in self.starting(name, self.shape[start]):
            for need in needs:
                if not need & ahead:
                    break
            else:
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
