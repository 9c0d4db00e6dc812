"""Reads a remark by its outline, where the grammar cannot follow its descriptions.

With no row, nothing relates two lines but a comparison. So in the magazines' set forms, a stretch
that holds one value and no word of logic can only stand for that value's line, however it is
phrased. A plain tie is no such form: all its sense is in its verb, so it is left to the grammar.
"""

import re
from collections.abc import Callable
from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from workbench.english import wordlists as lists
from workbench.english.axes import Amount
from workbench.english.chart import Misfit
from workbench.english.claims import SOMEONE, Claim, Group, Predicate, Who, joined, same, set_apart
from workbench.english.comparatives import PREPOSITIONAL, VAGUE
from workbench.english.grammar.comparisons import compared_within, comparison
from workbench.english.grammar.degrees import ANYWHERE, Degree
from workbench.english.grammar.pairs import all_different, one_and_the_other, the_whole_roll
from workbench.english.grammar.values import owned
from workbench.english.sentence import Sentence
from workbench.english.ties import check_exact, check_gap
from workbench.english.tokens import Line, Token, Tokens, column_of, comparing, open_words
from workbench.english.vocabulary import TITLES
from workbench.english.wording import check_words
from workbench.english.wordlists import forms, words
from workbench.puzzle.units import UNITS

# An outline has a letter for each token: V for a value, # for another figure, c for a comparing
# word, b for "is", _ for a word that carries no logic, ! for any other, and these.
_LETTERS = forms("""e/either o/or n/neither r/nor &/and/while t/than 1/one 2/other ,/,/; x/exactly
    s/sometime/somewhat d/different A/all !/can/only/always c/prior""") | dict.fromkeys(
    PREPOSITIONAL, "c"
)
_IDLE = frozenset(["WORD", "DET", "PREP", "AUX", "ADVERB", "WHO", "ONE"])
_SMALL = words("'s it they whom whose where when there since times up down out off back")
_SMALL |= words("away along through")
_SLOT = "[_b]*V[_b]*"


class _Part(NamedTuple):
    """A stretch of the remark that holds one value."""

    before: Tokens
    value: Token
    after: Tokens


def by_outline(s: Sentence) -> Claim | None:
    """What the remark says, if it has a set form and none of its other words is in doubt."""
    if not s.context.ties_freely(None):
        return None
    outline = "".join(_letter(s, token) for token in s.tokens)
    for pattern, meaning in _FORMS.items():
        if found := re.fullmatch(pattern, outline):
            spans = (s.tokens[slice(*found.span(n + 1))] for n in range(len(found.groups())))
            try:
                return meaning(s, *spans)
            except Misfit:
                return None
    return None


def _letter(s: Sentence, token: Token) -> str:
    after = s.after(token)
    if token.word == "one" and s.follows(token, ",") and not comparing(s.tokens, token.at):
        return "1"
    if token.figure and "FIGURE" in token.symbols and "ADVERB" not in token.symbols:
        counts = token.at == 1 and token.word.isalpha() and token.figure.number == s.grid.size
        if counts or not token.lines or (_is_amount(s, token) and token.figure.kind == "number"):
            return "1" if token.word == "one" and not comparing(s.tokens, token.at) else "#"
    if token.lines:
        return "V"
    if token.word in ("a", "an") and after and after.word in UNITS:
        return "_" if s.follows(token, "NUMBER") else "a"  # "$5 an hour", "an hour later"
    if "ONE" not in token.symbols and token.word in _LETTERS:
        return _LETTERS[token.word]
    if token.symbols & {"COMPARATIVE", "DECLARED"}:
        return "c"
    part = token.word in lists.FRACTIONS and after and (after.word in UNITS or after.word == "of")
    if part or not (token.symbols & _IDLE or token.word in _SMALL):
        return "!"
    return "b" if "BE" in token.symbols else "_"


def _is_amount(s: Sentence, figure: Token) -> bool:
    """Whether a value is a difference here. It is not in "the 5 kg parcel came before"."""
    return bool(comparing(s.tokens, figure.at)) and not s.follows(figure, "the")


def _part(tokens: Tokens) -> _Part:
    at = next(n for n, token in enumerate(tokens) if token.lines)
    return _Part(tokens[:at], tokens[at], tokens[at + 1 :])


def _described(s: Sentence, tokens: Tokens) -> Who:
    """The line of a stretch's one value, unless its words may lead to another line."""
    before, value, after = _part(tokens)
    line, context = s.line(value), s.context
    column = column_of(line)
    if column is None or context.topics[column].contrary:
        raise Misfit
    named = s.people(line) and not (after and after[0].word == "'s")
    person = named or any(noun.entry.person for noun in _line_nouns(tokens))
    who = Who(line, "described", person=bool(person), token=value)
    if after and after[0].word == "'s":
        nouns = takewhile(lambda t: "WORD" in t.symbols and not _is_verb(t), after[1:])
        owned(s, who._replace(person=bool(s.people(line))), list(nouns))
    if any(_may_part(s, token, line) for token in before):
        raise Misfit
    if any(
        "WHO" in b.symbols and _is_verb(a) and a.entry.base not in lists.NOUNS
        for a, b in pairwise(tokens)
    ):
        raise Misfit  # "knows that"
    check_words(s, [*before, *after], line, trusted=True)
    if value.figure and before:
        check_exact(s, before[-1], who._replace(form="name", nouns=tuple(open_words(after[:1]))))
    for token in open_words([*before, *after]):
        stranger = token.capital and token.at and not token.entry.known and token.word not in TITLES
        if _is_outsider(s, token, before, value) or (stranger and not context.has_adopted(token)):
            raise Misfit
    if _involves_another(s, before, value, after):
        raise Misfit
    return who


def _may_part(s: Sentence, verb: Token, line: Line) -> bool:
    """Whether this is "sold", in a puzzle where the others keep such things."""
    parting = verb.entry.base in lists.PARTING - lists.WANTING and _is_verb(verb)
    kept = column_of(line) not in s.axes.all and s.context.is_held(line)
    after = s.after(verb)
    whither = after and after.word in ("to", "on", "from")  # "sent to Oslo"
    return parting and kept and not whither and not s.context.has_adopted(verb)


def _involves_another(s: Sentence, before: Tokens, value: Token, after: Tokens) -> bool:
    """Whether two lines may be in it: "the man who met Ida", "the car that hit the Ford"."""
    line = s.line(value)
    lines = _line_nouns([*before, *after])
    acts = [t for t in (*before, *after) if _is_verb(t) or t.word in ("with", "to", "for", "by")]
    if len(lines) > 1 and lines[-1].at - lines[0].at > 1:
        return s.context.casts < 2 or any("ONE" in noun.symbols for noun in lines[1:])
    if not acts:
        return False
    if lines and acts[0].at < lines[0].at and "PREP" in acts[0].symbols:
        return True  # "a match for the Ford driver"
    heads = [t for t in before if t.at < acts[0].at and s.names_column(t, line) and not t.finite]
    naming = any(act.entry.base in lists.NAMING for act in acts)
    if heads and not naming and (s.people(line) or s.follows(value, "the")):
        return True
    if not s.people(line):
        return False
    if any(act.entry.base in lists.SOCIAL and not s.context.tells_of(act) for act in acts):
        return not naming
    somebody = any(t.entry.person or t.word in ("who", "whom") for t in before if not t.capital)
    return somebody and s.context.casts < 2 and s.people(line) == "names"


def _line_nouns(tokens: Tokens) -> list[Token]:
    """Those such as "one" and "owner", but not "Officer" or the "members" that a line has."""
    nouns = (t for t in tokens if "ONE" in t.symbols or t.entry.person)
    return [t for t in nouns if not (t.lines or t.capital or t.word.endswith(("s", "people")))]


def _is_outsider(s: Sentence, noun: Token, before: Tokens, value: Token) -> bool:
    """Whether a noun is the "friend" of "Ida's friend", and not of "the friend from Rye"."""
    if noun.entry.base not in lists.THIRD_PARTIES | lists.FOLLOWINGS or noun.finite:
        return False
    after = s.after(noun)
    heads = noun in before[:2] and s.follows(noun, "the") and after is not value
    heads = heads and bool(after and after.word not in ("of", "to", "for", "'s"))
    return not (
        heads
        or s.names_column(noun, s.line(value))
        or noun.entry.stem in s.context.lexicon.own_stems
    )


def _is_verb(token: Token) -> bool:
    strange = "WORD" in token.symbols and not token.entry.known and token.word.endswith("ed")
    return not token.lines and (token.finite or token.gerund or strange)


def _said(s: Sentence, tokens: Tokens) -> Predicate:
    """A stretch that is said of a line: "was the red one", "had the brakes fixed"."""
    who, (before, value, after) = _described(s, tokens), _part(tokens)
    gap = list(dropwhile(lambda token: token.symbols & {"AUX", "ADVERB"}, before))
    copula = not before or s.follows(gap[0] if gap else value, "BE", "either", "or")
    described = gap and ("DET" in gap[0].symbols or gap[0].capital or gap[0].word == "that")
    ties = gap and not (copula and described)
    if ties and (_line_nouns(tokens) or any("WHO" in token.symbols for token in tokens)):
        raise Misfit
    if any(_may_part(s, token, who.line) for token in after):
        raise Misfit

    def of(subject: Who) -> Claim:
        if ties:
            check_gap(s, subject, gap, who)
            two_people = s.people(who.line) and s.context.casts < 2
            if two_people and (subject.person or gap[-1].word != "by"):
                raise Misfit
        return Claim(same(subject.line, who.line))

    return Predicate(of)


def _either(s: Sentence, first: Tokens, *options: Tokens) -> Claim:
    subject = _described(s, first)
    return joined("either", [_said(s, option).of(subject) for option in options])


def _neither(s: Sentence, first: Tokens, rest: Tokens) -> Claim:
    """The second description runs on into the predicate, which starts at the last verb between."""
    one, other = (n for n, token in enumerate(rest) if token.lines)
    starts = [n for n in range(one + 1, other) if "AUX" in rest[n].symbols]
    starts = starts or [n for n in range(one + 1, other) if _is_verb(rest[n])]
    if not starts or any("WHO" in token.symbols for token in rest[one : starts[0]]):
        raise Misfit
    pair = _described(s, first), _described(s, rest[: starts[0]])
    said = _said(s, rest[starts[0] :])
    return joined("neither", [said.of(who) for who in pair]).granting(*set_apart(pair))


def _one_and_the_other(s: Sentence, a: Tokens, b: Tokens, first: Tokens, other: Tokens) -> Claim:
    if s.tokens[0].word != "of":
        raise Misfit
    return one_and_the_other(
        s, _described(s, a), _described(s, b), _said(s, first), _said(s, other)
    )


def _roll(s: Sentence, count: Tokens, listed: Tokens) -> Claim:
    if s.tokens[0].word != "the" or s.tokens[listed[0].at - 1].word not in ("are", "were"):
        raise Misfit
    return the_whole_roll(s, count[0], _listed(s, listed))


def _different(s: Sentence, listed: Tokens, count: Tokens, nouns: Tokens) -> Claim:
    return all_different(s, _listed(s, listed), count[0] if count else None, nouns)


def _listed(s: Sentence, listed: Tokens) -> Group[Who]:
    cuts = [
        n for n, token in enumerate(listed) if token.word in (",", ";", "and") and not token.lines
    ]
    spans = zip([-1, *cuts], [*cuts, len(listed)], strict=True)
    members = (_described(s, part) for start, end in spans if (part := listed[start + 1 : end]))
    return Group("and", tuple(members))


def _degree(s: Sentence, tokens: Tokens, word: Token) -> Degree:
    first, nouns = tokens[0] if tokens else None, open_words(tokens[1:])
    if first and first.figure and first.figure.kind == "number":
        check_exact(s, s.tokens[first.at - 1], Who(SOMEONE, "name", token=first))
        rough = s.follows(first, "DET") or s.tokens[first.at - 1].word == "to"
        if rough or len(nouns) < len(tokens) - 1:
            raise Misfit
        return Degree("==", Amount(first.figure.number, first.figure.unit, tuple(nouns)))
    if first and first.word in ("a", "an") and not s.follows(first, "PREP"):
        return Degree("==", Amount(1, UNITS[tokens[1].word]))
    # With no word for how far, "after" may be part of a verb, and a noun may be an amount.
    last = s.tokens[word.at - 1]
    vouched = first and first.word.startswith("some")
    counted = last.word in UNITS or s.axes.is_line(last) or s.axes.named_by([last])
    if not vouched and (first or word.word in PREPOSITIONAL or (counted and not _is_verb(last))):
        raise Misfit
    return ANYWHERE


def _check_target(s: Sentence, tokens: Tokens) -> None:
    """Refuse "after 4 weeks", which names no line, and "before Jon left", another event."""
    before, value, after = _part(tokens)
    bare = all(token.capital or token.word in TITLES for token in before)
    if bare and (value.figure or (after and after[0].word != "'s" and s.people(s.line(value)))):
        raise Misfit
    clause = any("WHO" in t.symbols for t in tokens) or not (
        bare or s.follows(value, "DET", "PREP")
    )
    acts = any(_is_verb(t) and not t.gerund and t.entry.base not in lists.NOUNS for t in after)
    if not clause and (acts or any("AUX" in token.symbols for token in after)):
        raise Misfit


def _compared(
    s: Sentence, ours: Tokens, far: Tokens, words: Tokens, nouns: Tokens, theirs: Tokens
) -> Claim:
    word = words[0]
    a, b = _described(s, ours), _described(s, theirs)
    degree = _degree(s, far, word)
    if (word.word in PREPOSITIONAL or word.word == "prior") == any(
        t.word == "than" for t in s.tokens
    ):
        raise Misfit
    _check_target(s, theirs)
    lead = _part(ours).after
    verb = next((n for n, t in enumerate(lead) if _is_verb(t) or "AUX" in t.symbols), None)
    vague = word.word in VAGUE and not degree.amount and not s.axes.named_by(nouns)
    if verb is None or (vague and len(s.axes.all) > 1):
        raise Misfit
    if any(t.word == "they" for t in lead) or _line_nouns(lead[verb + 1 :]):
        raise Misfit  # "likes the one before Jon"
    check_words(s, [t for t in nouns if "WORD" in t.symbols], trusted=True)
    among = compared_within(nouns)
    relation = comparison(
        s, degree, word.word.replace("prior", "before"), () if among else open_words(nouns), among
    )
    return Claim(relation.holds(a, open_words(lead[verb:]), b._replace(form="described")))


_FORMS: dict[str, Callable[..., Claim]] = {
    f"({_SLOT})be({_SLOT}),?o({_SLOT})": _either,
    f"n({_SLOT}),?r({_SLOT}V[_b]*)": _neither,
    f"_({_SLOT}),?&({_SLOT}),?1({_SLOT}),?&_2({_SLOT})": _one_and_the_other,
    f"_(#)_+b((?:{_SLOT},)+{_SLOT},?&{_SLOT})": _roll,
    f"((?:{_SLOT},)+{_SLOT},?&{_SLOT}),?bA?(#?)d(_*)": _different,
    f"({_SLOT}?)x?(#_{{0,2}}|a_|s|)(c)([_b]*)t({_SLOT})": _compared,
    f"({_SLOT}?)x?(#_{{0,2}}|a_|s|)(c)()({_SLOT})": _compared,
}
