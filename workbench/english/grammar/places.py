"""Where one line stands: "in house 2", "at one end", "first", "the second oldest"."""

from collections.abc import Callable
from typing import NamedTuple

from workbench.english import comparatives
from workbench.english.axes import Axis
from workbench.english.chart import Misfit
from workbench.english.claims import (
    Claim,
    Complement,
    Description,
    Group,
    Lead,
    Predicate,
    joined,
    same,
)
from workbench.english.comparing import Wording, scaled
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.predicates import lead as lead_of
from workbench.english.grammar.predicates import simple
from workbench.english.grammar.relations import Relation, wording
from workbench.english.names import Line
from workbench.english.phrasebook import comparing
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, word_token
from workbench.english.words import singular
from workbench.puzzle.meaning import Arith, Compare, Const, any_of

groups_of("count")
groups_of("rank")


class Rank(NamedTuple):
    """So many places from one end of some order: "second oldest"."""

    place: int  # 0 for the middle
    relation: Relation  # what the line at that end is, beside any other


def in_the_row(
    s: Sentence, who: Description, lead: Lead, key: str, nouns: Tokens = (), *phrase: str
) -> Axis:
    """Account for words that put a line somewhere in the row, and give the row."""
    relation = Relation("", (), tuple(nouns), tuple(map(word_token, phrase)), key=key, of_row=True)
    return scaled(s, wording(s, relation, who, lead)).axis


def _line(s: Sentence, token: Token) -> int:
    if not token.figure or token.figure.unit or token.figure.number not in s.grid.lines:
        raise Misfit(f'there is no {s.grid.noun} "{token.spelt}"' * bool(s.grid.row))
    return int(token.figure.number)


rule("count", "{NUMBER}")(_line)


@rule("row_noun", "{WORD} number?", "{WORD} {WORD}")
def row_noun(s: Sentence, *nouns: Token) -> None:
    row = s.book.axes.get("row")
    if not row or any(singular(noun.word) not in row.topic for noun in nouns):
        raise Misfit


@rule("spot", "the? <row_noun> <count>")
def numbered(s: Sentence, _: None, line: int) -> Description:
    return Description(Const(line), placed=True)


@rule("complement", "<row_noun> either? <count_group>")
def one_of_the_numbered(s: Sentence, _: None, group: Group[int]) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        in_the_row(s, who, lead, "stands")
        claims = [Claim(same(who.line, Const(line))) for line in group.members]
        return joined(group.join, claims, lead.denied)

    return claim


@rule("complement", "{NUMBER}")
def by_number(s: Sentence, token: Token) -> Complement:
    """The 2 of "Ida's house number is 2"."""

    def claim(who: Description, lead: Lead) -> Claim:
        row = s.book.axes.get("row")
        if not (row and who.aspect and singular(who.aspect[-1].word) in row.topic):
            raise Misfit
        in_the_row(s, who, lead, "once")
        return Claim(same(who.line, Const(_line(s, token))))

    return claim


def _towards(word: str, *phrase: Token, flip: int = 1, of_row: bool = False) -> Relation:
    than = [word_token("than")] if word in comparatives.COMPARATIVES else []
    words = phrase or (word_token(word), *than)
    return Relation(word, phrase=(SLOT, *words), flip=flip, of_row=of_row)


def _place(token: Token | None) -> int:
    return int(token.figure.number) if token and token.figure else 1


@rule("rank", "{ORDINAL}")
def nth(s: Sentence, token: Token) -> Rank:
    return Rank(_place(token), _towards("before"))


@rule("rank", "{ORDINAL}? to|from? last", "{ORDINAL} from the? end|last", "{ORDINAL}? final")
def nth_last(s: Sentence, token: Token | None) -> Rank:
    return Rank(_place(token), _towards("after"))


@rule("rank", "next to last", "last but one", "penultimate")
def last_but_one(s: Sentence) -> Rank:
    return Rank(2, _towards("after"))


@rule("rank", "very? middle|centre|center|central")
def middle(s: Sentence) -> Rank:
    return Rank(0, _towards("before", of_row=True))


@rule("rank", "{ORDINAL}? {SUPERLATIVE|EST}")
def superlative(
    s: Sentence, place: Token | None, token: Token, adjective: Token | None = None
) -> Rank:
    word, flip, _ = comparing(token, [adjective] if adjective else [])
    if word in comparatives.SIDES:
        return nth_from(s, place, word_token(word))
    spelt = (
        (word_token("more" if flip > 0 else "less"), adjective)
        if adjective
        else (word_token(word),)
    )
    return Rank(_place(place), _towards(word, *spelt, word_token("than"), flip=flip))


@rule("rank", "{ORDINAL}? {most|least} {WORD}")
def most(s: Sentence, place: Token | None, token: Token, adjective: Token) -> Rank:
    if adjective.word not in comparatives.ADJECTIVES:
        raise Misfit
    return superlative(s, place, token, adjective)


@rule("rank", "{ORDINAL} from the? {SIDE}")
def nth_from(s: Sentence, place: Token | None, side: Token) -> Rank:
    return Rank(_place(place), _towards(side.word, side, word_token("of"), of_row=True))


@rule("rank", "far|extreme|very {SIDE} end?", "{SIDE} end|most", "{top|bottom|front|back}")
def at_the_far(s: Sentence, side: Token) -> Rank:
    return nth_from(s, None, side)


def _ranked(s: Sentence, rank: Rank, words: Wording) -> Line:
    along = scaled(s, words)
    size = len(along.axis.numbers)
    if not rank.place and size % 2 == 0:
        raise Misfit(f"there is no middle one of {size}")
    line = along.axis.nth(rank.place or size // 2 + 1, along.sign)
    if line is None:
        raise Misfit(f"no line is that far along the {along.axis.name}")
    return line


def _not_a_value(s: Sentence, rank: Rank, nouns: Tokens) -> None:
    """ "Second" is read as a value where some column has it, unless a noun says that it is a place."""
    row = s.book.axes.get("row")
    if rank.relation.word == "before" and rank.place and not row:
        if ("ordinal", rank.place) in s.book.names.figures:
            raise Misfit


@rule("spot", "{the} <rank> {WORD|one}* <among>?")
def ranked(s: Sentence, the: Token, rank: Rank, nouns: Tokens, among: Tokens | None) -> Description:
    """The oldest bell in the ring, the third house."""
    _not_a_value(s, rank, nouns)
    row = s.book.axes.get("row")
    placed = bool(row and any(singular(noun.word) in row.topic for noun in nouns))
    tokens = (*nouns, *(among or ()))
    start = s.tokens.index(the)
    end = s.tokens.index(tokens[-1]) + 1 if tokens else start
    relation = rank.relation
    declarable = tokens and rank.place == 1 and relation.word in comparatives.COMPARATIVES
    phrase, key = (tuple(s.tokens[start:end]), "most") if declarable else (relation.phrase, "")
    if not declarable:
        phrase, key = (word_token("is"), *tokens, *phrase), "once" if tokens else ""
    along_row = relation.of_row or (placed and relation.word in ("before", "after"))
    words = Wording(
        relation.word, tokens, phrase, False, None, relation.flip, key, (), "", along_row, True
    )
    line = _ranked(s, rank, words)
    return Description(line, placed=placed and isinstance(line, Const))


@rule("spot", "{the} {ORDINAL} {WORD} from the {SIDE}")
def ranked_from(s: Sentence, the: Token, place: Token, noun: Token, side: Token) -> Description:
    return ranked(s, the, nth_from(s, place, side), [noun], None)


@rule("among", "{in|of|on} {the} {WORD}")
def among(s: Sentence, *tokens: Token) -> Tokens:
    return tokens


@rule("among", "of them? all")
def of_all(s: Sentence) -> Tokens:
    return ()


@rule("complement", "<rank> {WORD|one}* <rank_tail>?")
def ranked_so(s: Sentence, rank: Rank, nouns: Tokens, tail: Tokens | None) -> Complement:
    if nouns and not tail and s.grid.row and s.tokens[s.tokens.index(nouns[0]) - 2].word == "the":
        if nouns[0].word == s.grid.row.noun and rank.relation.word == "before":
            raise Misfit  # "the third house" is a description
    return in_a_rank(s, rank, nouns, tail)


def in_a_rank(s: Sentence, rank: Rank, nouns: Tokens, tail: Tokens | None) -> Complement:
    """Paid the most, came first, was the last to leave."""
    _not_a_value(s, rank, nouns)

    def claim(who: Description, lead: Lead) -> Claim:
        tokens = lead.tokens
        if tokens and "DET" in tokens[-1].symbols:
            if tokens[-1].word != "the":
                raise Misfit
            tokens = tokens[:-1]
        row, relation = s.book.axes.get("row"), rank.relation
        after = (*nouns, *(tail or ()))
        placed = row and any(singular(noun.word) in row.topic for noun in nouns)
        acts = any("WORD" in token.symbols for token in tokens)
        if (
            acts
            and relation.word in comparatives.COMPARATIVES
            and any(n.word in s.book.nouns for n in nouns)
        ):
            raise Misfit  # in "cast the newest bell", the verb has nothing to do with the order
        if placed and relation.word in ("before", "after"):
            relation = relation._replace(of_row=True, key="stands", phrase=())
        elif after and relation.word in comparatives.COMPARATIVES:
            relation = relation._replace(
                phrase=(*relation.phrase[:-1], *after, relation.phrase[-1])
            )
        elif after:
            relation = relation._replace(key="once", phrase=(*after, *relation.phrase))
        gapless = relation._replace(after=after, form="rank")
        line = _ranked(s, rank, wording(s, gapless, who, lead._replace(tokens=tokens)))
        return Claim(same(who.line, line))

    return claim


@rule("rank_tail", "{to} {WORD|BE}+")
def to_leave(s: Sentence, to: Token, verbs: Tokens) -> Tokens:
    return tuple(verbs)


rule("rank_tail", "<among>")(lambda _, tokens: tokens)


@rule("complement", "<rank_group> {WORD}")
def in_one_of_the_ranks(s: Sentence, group: Group[Rank], noun: Token) -> Complement:
    """The first or second house."""

    def claim(who: Description, lead: Lead) -> Claim:
        claims = [in_a_rank(s, rank, [noun], None)(who, lead) for rank in group.members]
        return joined(group.join, claims, lead.denied)

    return claim


def _among_lines(
    s: Sentence, places: Callable[[int], list[int]], nouns: Tokens, key: str, *phrase: str
) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        axis = in_the_row(s, who, lead, key, nouns, *phrase)
        lines = [axis.nth(place, -1) for place in places(len(axis.numbers))]
        return Claim(any_of(*(same(who.line, line) for line in lines if line)))

    return claim


@rule("complement", "one|either|an end <among>?", "one of the two? ends <among>?")
@rule("complement", "one of the two? end {WORD}+", "an end {WORD}+")
def at_an_end(s: Sentence, nouns: Tokens | None) -> Complement:
    return _among_lines(s, lambda size: [1, size], nouns or (), "end", "one", "end")


@rule("simple", "{AUX}* END")
def at_an_end_as_declared(s: Sentence, auxiliaries: Tokens) -> Predicate:
    return simple(s, lead_of(s, auxiliaries), at_an_end(s, None))


@rule("complement", "one of the two middle {WORD}*", "one of the middle two? {WORD}*")
def in_the_middle_two(s: Sentence, nouns: Tokens) -> Complement:
    if s.grid.size % 2:
        raise Misfit
    return _among_lines(s, lambda size: [size // 2, size // 2 + 1], nouns, "once", "middle")


@rule(
    "complement",
    "one of the {first|last} <count> {WORD}*",
    "among the {first|last} <count> {WORD}*",
)
def among_the_first(s: Sentence, end: Token, count: int, nouns: Tokens) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        way = _towards("before" if end.word == "first" else "after")._replace(after=tuple(nouns))
        along = scaled(s, wording(s, way._replace(form="rank", key="once"), who, lead))
        if along.axis.table == "row":
            op, limit = ("<=", count) if along.sign < 0 else (">", s.grid.size - count)
            return Claim(Compare(op, who.line, Const(limit)))
        lines = [along.axis.nth(place + 1, along.sign) for place in range(count)]
        return Claim(any_of(*(same(who.line, line) for line in lines if line)))

    return claim


@rule("complement", "{odd|even} numbered? {WORD}*")
def odd_or_even(s: Sentence, parity: Token, nouns: Tokens) -> Complement:
    def claim(who: Description, lead: Lead) -> Claim:
        relation = Relation("", (), tuple(nouns), (parity, *nouns), key="once", form="rank")
        axis = scaled(s, wording(s, relation, who, lead)).axis
        if axis.scale.kind not in ("number", "ordinal") or any(
            n.denominator > 1 for n in axis.numbers
        ):
            raise Misfit
        remainder = Arith("%", axis.term(who.line), Const(2))
        return Claim(Compare("==", remainder, Const(int(parity.word == "odd"))))

    return claim
