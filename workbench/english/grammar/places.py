"""Lines named by where they come: "the last house", "second from the right", "the oldest"."""

from workbench.english import wordlists as lists
from workbench.english.axes import cued
from workbench.english.chart import LastResort, Misfit
from workbench.english.choosing import Fit, choose
from workbench.english.claims import SOMEONE, Who
from workbench.english.comparatives import ADJECTIVES, SUPERLATIVES
from workbench.english.grammar.scenery import PERIODS
from workbench.english.grammar.values import check_line_nouns, check_nouns, named
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import article
from workbench.english.tokens import Line, Token, Tokens, words_around
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const, Pos

_FINISHING = words("finish place rank come")
_ONLY_SOME = lists.GENDERED | lists.THIRD_PARTIES


def _place(s: Sentence, line: int, first: Token, nouns: Tokens) -> Who:
    if line not in s.grid.lines:
        raise LastResort(f"{s.quote(first)} counts past the last of the {s.grid.size} lines")
    check_nouns(s, nouns, Const(line))
    if not s.grid.row or not s.axes.suits_row(_verbs_before(s, first)[-1:]):
        return _in_order(s, line, first, nouns)
    check_line_nouns(s, first, nouns)
    return named(s, Const(line), first, nouns)


def _verbs_before(s: Sentence, first: Token) -> list[Token]:
    """The verb that a place follows directly: "arrived first", and not "cast the first"."""
    before = s.before(first)
    while before and before.word in ("or", "nor", "either", "neither", "first", "last"):
        before = s.before(before)
    return [before] if before and before.entry.verb and "WORD" in before.symbols else []


def _in_order(s: Sentence, line: int, first: Token, nouns: Tokens) -> Who:
    """Off the row, "arrived first" and "finished last" are extremes of a time or a rank."""
    if not all(n.entry.person or "ONE" in n.symbols or s.context.has_adopted(n) for n in nouns):
        raise Misfit  # "in first class"
    ranks = [axis for axis in s.axes.all.values() if "rank" in axis.kinds]
    finishing = any(t.entry.base in _FINISHING for t in s.tokens[max(first.at - 2, 0) : first.at])
    if len(ranks) == 1 and finishing and (column := ranks[0].column) is not None:
        numbers = ranks[0].scale.numbers
        return named(s, Pos(column, numbers.index(sorted(numbers)[line - 1])), first, nouns)
    return _extreme(s, "before", 1, line, first, first, nouns)


@rule("named", "{ORDINAL} {WORD|ONE}*")
def earliest(s: Sentence, first: Token, nouns: Tokens) -> Who:
    valued = any(isinstance(line, Pos) for line in first.lines)
    if "ADVERB" in first.symbols and s.follows(first, "BE"):
        raise Misfit  # "was first climbed"
    if valued or not first.figure or (s.grid.row and s.axes.suits_row(_verbs_before(s, first))):
        raise Misfit  # it is read as a value
    return _place(s, int(first.figure.number), first, nouns)


@rule("named", "{first|last} WORD|ONE? to {VERB}")
def first_to(s: Sentence, end: Token, verb: Token) -> Who:
    """The last to arrive."""
    line = 1 if end.word == "first" else s.grid.size
    if verb.word != verb.entry.base or not verb.entry.verb or verb.entry.base in lists.HOLDING:
        raise Misfit
    if s.grid.row and s.axes.suits_row([verb]):
        return Who(Const(line), "the", token=verb)
    return Who(ranked(s, choose(s.axes, "before", [verb]), line, end, verb), "the", token=verb)


@rule("named", "!VALUE {last} {WORD|ONE}*")
def last(s: Sentence, first: Token, nouns: Tokens) -> Who:
    if nouns and nouns[0].word in PERIODS and s.follows(first, "WORD", "VALUE") and not s.grid.row:
        raise Misfit  # "8 games last season"
    return _place(s, s.grid.size, first, nouns)


@rule("named", "{next} to last {WORD|ONE}*", "{last} but one {WORD}*", "{penultimate} {WORD|ONE}*")
def last_but_one(s: Sentence, first: Token, nouns: Tokens) -> Who:
    return _place(s, s.grid.size - 1, first, nouns)


@rule("named", "{ORDINAL} to|from? last {WORD|ONE}*", "{ORDINAL} {WORD|ONE}* from the end|right")
def from_the_end(s: Sentence, ordinal: Token, nouns: Tokens) -> Who:
    assert ordinal.figure
    return _place(s, s.grid.size + 1 - int(ordinal.figure.number), ordinal, nouns)


@rule("named", "{ORDINAL} {WORD|ONE}* from the {left|start|front}")
def from_the_start(s: Sentence, ordinal: Token, nouns: Tokens, end: Token) -> Who:
    assert ordinal.figure
    if end.word == "front" and s.context.bearings.get("ahead") == 1:
        raise Misfit  # number 1 is at the back
    s.axes.positions("from the left")
    return _place(s, int(ordinal.figure.number), ordinal, nouns)


@rule(
    "named",
    "{leftmost|rightmost} {WORD|ONE}*",
    "far|extreme {SIDE} end|side? {WORD|ONE}*",
    "furthest|farthest to|on? the? {SIDE} {WORD}*",
    "{SIDE} most {WORD|ONE}*",
    "{SIDE} hand? end {WORD|ONE}*",
)
def outermost(s: Sentence, side: Token, nouns: Tokens) -> Who:
    if not s.grid.row:
        raise Misfit(f"{s.quote(side)} needs lines that stand in order; give the puzzle a [row]")
    low = side.word.startswith("left") == (s.axes.all[None].declared.get("left", -1) < 0)
    return _place(s, 1 if low else s.grid.size, side, nouns)._replace(form="the")


@rule("named", "!VALUE {middle|center|centre|central} {WORD|ONE}*")
def middle(s: Sentence, first: Token, nouns: Tokens) -> Who:
    size = s.grid.size
    if not s.grid.row or article(s, first) != "the":
        raise Misfit
    if size % 2 == 0:
        raise Misfit(f"a row of {size} has no one {s.quote(first)}; give the number")
    return _place(s, size // 2 + 1, first, nouns)


@rule("named", "{top|bottom} {WORD}")
def top_or_bottom(s: Sentence, end: Token, noun: Token) -> Who:
    if "level" not in cued({noun.entry.stem}):
        raise Misfit
    return _extreme(s, "above" if end.word == "top" else "below", 1, 1, end, end, [noun])


@rule("named", "{ORDINAL}? {SUPERLATIVE} {WORD|ONE}*")
def the_most(s: Sentence, ordinal: Token | None, most: Token, nouns: Tokens) -> Who:
    """The oldest bell; the second most expensive; the fewest points."""
    before = s.before(most)
    if before and before.word == "at":
        raise Misfit
    word, sign = s.context.lexicon.names.superlatives.get(most.word) or SUPERLATIVES[most.word], 1
    if word in ("more", "less") and nouns and nouns[0].word in ADJECTIVES:
        word, sign, nouns = ADJECTIVES[nouns[0].word], 1 if word == "more" else -1, nouns[1:]
    rank = int(ordinal.figure.number) if ordinal and ordinal.figure else 1
    return _extreme(s, word, sign, rank, ordinal or most, most, nouns)


def _extreme(
    s: Sentence, word: str, sign: int, rank: int, first: Token, most: Token, nouns: Tokens
) -> Who:
    verbs = [t for t in words_around(s.tokens, first.at) if t.at < first.at]
    verbs = [t for t in verbs if not s.axes.is_line(t) or t.entry.verb]
    # "the oldest bell" is a line, but "the most points" says what is compared.
    compared = [n for n in nouns if not ("ONE" in n.symbols or _is_any_line(s, n))]
    if any(noun.entry.base in _ONLY_SOME for noun in compared):
        raise Misfit(f'{s.quote(first, *nouns)} may be one of only some; write "the {most.word}"')
    if word in ("more", "less") and not (verbs or compared):
        raise Misfit  # "last but not least"
    check_nouns(s, nouns, SOMEONE)
    fit = choose(s.axes, word, verbs, compared)
    line = ranked(s, fit._replace(sign=fit.sign * sign), rank, first, most)
    return named(s, line, first, nouns)._replace(form="the", token=most)


def ranked(s: Sentence, fit: Fit, rank: int, *words: Token) -> Line:
    """The line that comes so far from one end of an axis."""
    column, numbers = fit.axis.column, fit.axis.scale.numbers
    order = sorted(numbers, reverse=fit.sign > 0)
    if not 1 <= rank <= len(order) or numbers.count(order[rank - 1]) > 1:
        raise Misfit(f"no one value of {s.context.name(column)} is {s.quote(*words)}")
    index = numbers.index(order[rank - 1])
    return Const(index + 1) if column is None else Pos(column, index)


def _is_any_line(s: Sentence, noun: Token) -> bool:
    entry = noun.entry
    if noun.word in ("person", "item", "thing") or entry.stem in s.context.stems(None):
        return True
    if not entry.inflected and any(t.people and entry.stem in t.stems for t in s.context.topics):
        return True
    if cued({entry.stem}) - {"position"} or noun.word.endswith("s") or entry.stem == "number":
        return False
    if s.axes.named_by([noun]):  # "the earliest flight", where flights are numbered
        return any(noun.word in topic.words[1:] for topic in s.context.topics)
    anyone = entry.base not in _ONLY_SOME and (entry.person or not s.grid.row)
    return anyone or s.context.has_adopted(noun)
