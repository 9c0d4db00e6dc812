"""Reads a remark by its outline, where the grammar cannot follow its descriptions.

With no row, nothing relates two lines but a comparison. So in the magazines' set forms, a stretch
that holds one value and no word of logic can only stand for that value's line, however it is
phrased. A plain tie is no such form: all its sense is in its verb, so it is left to the grammar.
"""

import re
from collections.abc import Callable
from itertools import dropwhile

from workbench.english import wordlists as lists
from workbench.english.axes import Amount
from workbench.english.chart import Misfit
from workbench.english.claims import SOMEONE, Claim, Group, Who, joined, set_apart
from workbench.english.comparatives import PREPOSITIONAL, VAGUE
from workbench.english.grammar.comparisons import compared_within, comparison
from workbench.english.grammar.degrees import ANYWHERE, Degree
from workbench.english.grammar.pairs import all_different, one_and_the_other, the_whole_roll
from workbench.english.grammar.standings import measures_of
from workbench.english.sentence import Sentence
from workbench.english.stretches import described, is_verb, line_nouns, said_of_a_line, split
from workbench.english.ties import check_exact
from workbench.english.tokens import Token, Tokens, comparing, open_words
from workbench.english.vocabulary import TITLES
from workbench.english.wording import check_words
from workbench.english.wordlists import forms, words
from workbench.puzzle.units import UNITS

# An outline has a letter for each token: V for a value, # for another figure, c for a comparing
# word, b for "is", a for the "an" of "an hour", _ for a word that carries no logic, ! for any
# other, and these.
_LETTERS = dict.fromkeys([*PREPOSITIONAL, "prior"], "c") | forms("""
    e/either o/or n/neither r/nor &/and/while t/than 1/one 2/other ,/,/; x/exactly
    s/sometime/somewhat d/different A/all !/can/only/always""")
_IDLE = frozenset(["WORD", "DET", "PREP", "AUX", "ADVERB", "WHO", "ONE"])
_SMALL = words("'s it they whom whose where when there since times up down out off back")
_SMALL |= words("away along through")
_SLOT = "[_b]*V[_b]*"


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
    if token.word in ("first", "last") and after and s.follows(token, "'s"):
        # "Ida's last day" is her own; "Ida's last bill" may not be the one in the grid.
        return "_" if after.word in UNITS or s.context.has_adopted(token) else "!"
    part = token.word in lists.FRACTIONS and after and (after.word in UNITS or after.word == "of")
    part = part or (token.word in lists.PARTS and after and s.follows(token, "a"))
    if part or not (token.symbols & _IDLE or token.word in _SMALL):
        return "!"
    return "b" if "BE" in token.symbols else "_"


def _is_amount(s: Sentence, figure: Token) -> bool:
    """Whether a value is a difference here. It is not in "the 5 kg parcel came before"."""
    return bool(comparing(s.tokens, figure.at)) and not s.follows(figure, "the")


def _either(s: Sentence, first: Tokens, *options: Tokens) -> Claim:
    subject = described(s, first)
    return joined("either", [said_of_a_line(s, option).of(subject) for option in options])


def _neither(s: Sentence, first: Tokens, rest: Tokens) -> Claim:
    """The second description runs on into the predicate, which starts at the last verb between."""
    one, other = (n for n, token in enumerate(rest) if token.lines)
    starts = [n for n in range(one + 1, other) if "AUX" in rest[n].symbols]
    starts = starts or [n for n in range(one + 1, other) if is_verb(rest[n])]
    if not starts or any("WHO" in token.symbols for token in rest[one : starts[0]]):
        raise Misfit
    pair = described(s, first), described(s, rest[: starts[0]])
    said = said_of_a_line(s, rest[starts[0] :])
    return joined("neither", [said.of(who) for who in pair]).granting(*set_apart(pair))


def _one_and_the_other(s: Sentence, a: Tokens, b: Tokens, first: Tokens, other: Tokens) -> Claim:
    if s.tokens[0].word != "of":
        raise Misfit
    pair = described(s, a), described(s, b)
    return one_and_the_other(s, *pair, said_of_a_line(s, first), said_of_a_line(s, other))


def _roll(s: Sentence, count: Tokens, listed: Tokens) -> Claim:
    if s.tokens[0].word != "the" or s.tokens[listed[0].at - 1].word not in ("are", "were"):
        raise Misfit
    return the_whole_roll(s, count[0], _listed(s, listed))


def _different(s: Sentence, listed: Tokens, count: Tokens, nouns: Tokens) -> Claim:
    return all_different(s, _listed(s, listed), count[0] if count else None, nouns)


def _listed(s: Sentence, listed: Tokens) -> Group[Who]:
    cuts = [n for n, token in enumerate(listed) if _letter(s, token) in ",&"]
    spans = zip([-1, *cuts], [*cuts, len(listed)], strict=True)
    members = (described(s, part) for start, end in spans if (part := listed[start + 1 : end]))
    return Group("and", tuple(members))


def _degree(s: Sentence, tokens: Tokens, word: Token) -> Degree:
    first, nouns = tokens[0] if tokens else None, open_words(tokens[1:])
    if first and first.figure and first.figure.kind == "number":
        check_exact(s, s.tokens[first.at - 1], Who(SOMEONE, "name", token=first))
        rough = s.follows(first, "DET") or s.tokens[first.at - 1].word in ("to", "good")
        if rough or len(nouns) < len(tokens) - 1:
            raise Misfit
        return Degree("==", Amount(first.figure.number, first.figure.unit, tuple(nouns)))
    if first and first.word in ("a", "an") and not s.follows(first, "PREP"):
        return Degree("==", Amount(1, UNITS[tokens[1].word]))
    # With no word for how far, "after" may be part of a verb, and a noun may be an amount.
    last = s.tokens[word.at - 1]
    vouched = first and first.word.startswith("some")
    counted = last.word in UNITS or s.axes.is_line(last) or s.axes.named_by([last])
    if not vouched and (first or word.word in PREPOSITIONAL or (counted and not is_verb(last))):
        raise Misfit
    return ANYWHERE


def _check_target(s: Sentence, tokens: Tokens) -> None:
    """Refuse "after 4 weeks", which names no line, and "before Jon left", another event."""
    before, value, after = split(tokens)
    bare = all(token.capital or token.word in TITLES for token in before)
    if bare and (value.figure or (after and after[0].word != "'s" and s.people(s.line(value)))):
        raise Misfit
    clause = any("WHO" in t.symbols for t in tokens) or not (
        bare or s.follows(value, "DET", "PREP")
    )
    acts = any(is_verb(t) and not t.gerund and t.entry.base not in lists.NOUNS for t in after)
    if not clause and (acts or any("AUX" in token.symbols for token in after)):
        raise Misfit


def _is_noun(token: Token) -> bool:
    return not token.word.endswith("ed") and token.word not in lists.IRREGULAR


def _compared(
    s: Sentence, ours: Tokens, far: Tokens, words: Tokens, nouns: Tokens, theirs: Tokens
) -> Claim:
    word = words[0]
    a, b = described(s, ours), described(s, theirs)
    degree = _degree(s, far, word)
    takes_than = word.word not in PREPOSITIONAL and word.word != "prior"
    if takes_than != any(token.word == "than" for token in s.tokens):
        raise Misfit
    _check_target(s, theirs)
    lead = list(dropwhile(lambda t: s.names_column(t, a.line) and _is_noun(t), split(ours).after))
    verb = next((n for n, t in enumerate(lead) if is_verb(t) or "AUX" in t.symbols), None)
    vague = word.word in VAGUE and not degree.amount and not s.axes.named_by(nouns)
    if verb is None or (vague and len(s.axes.all) > 1):
        raise Misfit
    if any(t.word == "they" for t in lead) or line_nouns(lead[verb + 1 :]):
        raise Misfit  # "likes the one before Jon"
    check_words(s, [t for t in nouns if "WORD" in t.symbols], trusted=True)
    among = compared_within(nouns)
    relation = comparison(
        s, degree, word.word.replace("prior", "before"), () if among else open_words(nouns), among
    )
    verbs = [*open_words(lead[verb:]), *measures_of(s, a), *measures_of(s, b)]
    return Claim(relation.holds(a, verbs, b))


_FORMS: dict[str, Callable[..., Claim]] = {
    f"({_SLOT})be({_SLOT}),?o({_SLOT})": _either,
    f"n({_SLOT}),?r({_SLOT}V[_b]*)": _neither,
    f"_({_SLOT}),?&({_SLOT}),?1({_SLOT}),?&_2({_SLOT})": _one_and_the_other,
    f"_(#)_+b((?:{_SLOT},)+{_SLOT},?&{_SLOT})": _roll,
    f"((?:{_SLOT},)+{_SLOT},?&{_SLOT}),?bA?(#?)d(_*)": _different,
    f"({_SLOT}?)x?(#_{{0,2}}|a_|s|)(c)([_b]*)t({_SLOT})": _compared,
    f"({_SLOT}?)x?(#_{{0,2}}|a_|s|)(c)()({_SLOT})": _compared,
}
