"""How far apart two lines are: "two years", "at least $5", "half an hour", "directly"."""

from fractions import Fraction

from workbench.english.chart import Misfit, unchanged
from workbench.english.relations import NEXT, Gap
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens
from workbench.english.words import singular
from workbench.puzzle.figures import Number, whole
from workbench.puzzle.units import UNITS

_PARTS = {
    "half": 2,
    "third": 3,
    "quarter": 4,
    "fifth": 5,
    "eighth": 8,
    "tenth": 10,
    "hundredth": 100,
}

rule("gap", "exactly|precisely|just|only? <amount>")(unchanged)


@rule("amount", "{NUMBER} !PART {WORD}*")
def number(s: Sentence, figure: Token, nouns: Tokens) -> Gap:
    assert figure.figure
    size, unit = figure.figure.number, figure.figure.unit
    if (unit and nouns) or size < 0 or len(nouns) > 2:
        raise Misfit
    gap = _of(size, [*figure.counts.split(), *(noun.word for noun in nouns)])
    return gap._replace(unit=unit) if unit else gap


def _of(number: Number, nouns: list[str]) -> Gap:
    if len(nouns) == 1 and nouns[0] in UNITS:
        return Gap("==", whole(number), UNITS[nouns[0]])
    return Gap("==", whole(number), None, tuple(map(singular, nouns)))


@rule("amount", "a {NUMBER}")
def a_half(s: Sentence, figure: Token) -> Gap:
    if not figure.word.startswith("half"):
        raise Misfit
    return number(s, figure, ())


@rule("amount", "a|an {UNIT} and a half")
def one_and_a_half(s: Sentence, unit: Token) -> Gap:
    return _of(Fraction(3, 2), [unit.word])


@rule("amount", "{NUMBER|a|an}? {half|PART|tenth|third|fifth|eighth|hundredth} of? a|an? {WORD}")
def fraction(s: Sentence, count: Token | None, part: Token, noun: Token) -> Gap:
    times = count.figure.number if count and count.figure else 1
    return _of(Fraction(times, _PARTS[singular(part.word)]), [noun.word])


@rule("amount", "a|an {dozen} {WORD}?")
def dozen(s: Sentence, _: Token, noun: Token | None) -> Gap:
    return _of(12, [noun.word] if noun else [])


@rule("gap", "<bound> <amount>")
def bounded(s: Sentence, op: str, gap: Gap) -> Gap:
    return gap._replace(op=op)


@rule("gap", "<bound> a|an {UNIT}")
def bounded_by_one(s: Sentence, op: str, unit: Token) -> Gap:
    return bounded(s, op, _of(1, [unit.word]))


@rule("gap", "<amount> or {more|less|fewer} {WORD}?")
def or_more(s: Sentence, gap: Gap, way: Token, noun: Token | None) -> Gap:
    gap = _of(gap.number, [noun.word]) if noun and not (gap.noun or gap.unit) else gap
    if noun and gap.noun != (singular(noun.word),) and not gap.unit:
        raise Misfit
    return gap._replace(op=">=" if way.word == "more" else "<=")


@rule("bound", "at {least|most}", "{no}? {more|less|fewer} than", "{over|under}")
def bound(s: Sentence, first: Token | None, word: Token | None = None) -> str:
    denied, word = (bool(first), word) if word else (False, first)
    assert word
    if word.word in ("least", "most"):
        return ">=" if word.word == "least" else "<="
    above = word.word in ("more", "over")
    return ("<=" if above else ">=") if denied else (">" if above else "<")


@rule("next", "directly|immediately", "next &after|before")
@rule(
    "next",
    "just|right|straight|exactly &PAST|next|to|in|on|prior|left|right|beside|opposite|across|from",
)
def directly(s: Sentence) -> Gap:
    return NEXT


@rule(
    "somewhat",
    "{somewhere|anywhere|sometime|somewhat|slightly|much|far|further|farther}",
    "at? some {time|point}",
    "a whole? {lot|bit|little|bunch}",
)
def somewhat(s: Sentence, word: Token) -> bool:
    """Words that give no size. True if they hint at one, as "much" does."""
    return word.word not in ("somewhere", "anywhere", "sometime", "time", "point", "somewhat")
