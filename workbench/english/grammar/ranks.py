"""A place in some order: "first", "second from the right", "the oldest", "paid the most"."""

from typing import NamedTuple

from workbench.english import comparatives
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
from workbench.english.grammar.directions import side
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.predicates import lead_of, simple
from workbench.english.measuring import scaled
from workbench.english.names import Line
from workbench.english.phrasebook import comparing
from workbench.english.relations import Relation, Scaled, than
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import SLOT, Token, Tokens, any_is, spell, word_tokens
from workbench.puzzle.formula import Compare, Const, all_of, any_of

groups_of("rank")

_BEFORE, _AFTER = (Relation(word, (SLOT, *word_tokens(word))) for word in ("before", "after"))
_MIDDLE = 0


class Rank(NamedTuple):
    """So many places from one end of some order: "second oldest"."""

    place: int
    relation: Relation  # what the line at that end is, beside any other

    @property
    def is_superlative(self) -> bool:
        return self.relation.phrase[-1].word == "than"


def _place(token: Token | None) -> int:
    return int(token.figure.number) if token and token.figure else 1


@rule("rank", "{ORDINAL}")
def nth(s: Sentence, token: Token) -> Rank:
    if token.lines and not s.grid.row:
        raise Misfit  # it is a value
    return Rank(_place(token), _BEFORE)


@rule("rank", "{ORDINAL}? last|final", "{ORDINAL} to|from last", "{ORDINAL} from the end|last")
def nth_last(s: Sentence, token: Token | None) -> Rank:
    return Rank(_place(token), _AFTER)


rule("rank", "next to last", "last but one", "penultimate")(lambda _: Rank(2, _AFTER))


@rule("rank", "very? middle|centre|center|central")
def middle(s: Sentence) -> Rank:
    if s.grid.size % 2 == 0:
        raise Misfit(f'there is no "middle" one of {s.grid.size}')
    return Rank(_MIDDLE, _BEFORE._replace(of_row=True))


@rule("rank", "{ORDINAL}? {SUPERLATIVE|EST}")
def superlative(s: Sentence, place: Token | None, token: Token) -> Rank:
    word = comparing(token, ())[0]
    if word in comparatives.SIDES:
        return nth_from(s, place, *word_tokens(word))
    return Rank(_place(place), than(word))


@rule("rank", "{ORDINAL}? {most|least} {WORD}")
def most(s: Sentence, place: Token | None, token: Token, adjective: Token) -> Rank:
    word, flip, rest = comparing(token, [adjective])
    if rest:
        raise Misfit
    phrase = (SLOT, *word_tokens(f"{'more' if flip > 0 else 'less'} {adjective.word} than"))
    return Rank(_place(place), Relation(word, phrase, flip=flip))


@rule("rank", "{ORDINAL} from the? {SIDE}")
def nth_from(s: Sentence, place: Token | None, end: Token) -> Rank:
    return Rank(_place(place), side(s, end).without_a_gap())


@rule("rank", "far|extreme|very {SIDE} end?", "{SIDE} end|most", "{top|bottom|front|back|rear}")
def at_the_far(s: Sentence, end: Token) -> Rank:
    rank = nth_from(s, None, end)
    return rank._replace(relation=rank.relation._replace(of_row=end.word not in ("top", "bottom")))


def _has_rank(s: Sentence, rank: Rank, relation: Relation, lead: Lead, who: Description) -> Claim:
    along = scaled(s, relation._replace(form="rank"), lead, who)
    if not (along.axis.repeats and rank.place == 1 and rank.is_superlative):
        return Claim(same(who.line, _line_along(s, rank, relation, along)))
    # Which value is the highest in use is not known, so every other line is outdone.
    s.ask(f"Does it rule out a tie for the {along.axis.name}?")
    lines = map(Const, s.grid.lines)
    return Claim(all_of(*(any_of(same(who.line, n), along.of_lines(who.line, n)) for n in lines)))


def _line(s: Sentence, rank: Rank, relation: Relation) -> Line:
    along = scaled(s, relation._replace(form="rank"), Lead((), verb=False))
    return _line_along(s, rank, relation, along)


def _line_along(s: Sentence, rank: Rank, relation: Relation, along: Scaled) -> Line:
    if along.axis.is_row and s.grid.layout.is_circle and rank.relation is not _BEFORE:
        raise Misfit("a circle has no end and no middle")
    if any(token.trait for token in relation.tokens):
        raise Misfit(f'"{spell(relation.tokens)}" may be one of only some lines')
    return along.axis.nth(rank.place or s.grid.size // 2 + 1, along.sign)


def _is_of_the_row(s: Sentence, rank: Rank, nouns: Tokens) -> bool:
    return rank.relation.word in ("before", "after") and any(map(s.book.is_a_place, nouns))


@rule("spot", "{the} <rank> {WORD|one}* <among>?")
def ranked(s: Sentence, the: Token, rank: Rank, nouns: Tokens, among: Tokens | None) -> Description:
    """The oldest bell in the ring, the third house."""
    relation, tokens = rank.relation, (*nouns, *(among or ()))
    relation = relation._replace(
        tokens=tokens, of_row=relation.of_row or _is_of_the_row(s, rank, nouns)
    )
    if tokens and rank.place == 1 and rank.is_superlative:
        relation = relation._replace(phrase=s.between(the, tokens[-1]), key="most")
    elif tokens:
        relation = relation._replace(phrase=(*tokens, *relation.phrase), key="once")
    line = _line(s, rank, relation)
    return Description(line, placed=isinstance(line, Const) and any(map(s.book.is_a_place, nouns)))


@rule("subject", "<rank> {WORD}")
def ranked_barely(s: Sentence, rank: Rank, noun: Token) -> Description:
    """Third place went to Ida."""
    if rank.is_superlative or not s.book.is_a_place(noun):
        raise Misfit
    return ranked(s, word_tokens("the")[0], rank, [noun], None)


@rule("spot", "{the} {ORDINAL} {WORD} from the {SIDE}")
def ranked_from(s: Sentence, the: Token, place: Token, noun: Token, end: Token) -> Description:
    return ranked(s, the, nth_from(s, place, end), [noun], None)


@rule("spot", "{the} {ORDINAL|last} {WORD} on the {SIDE}")
def ranked_on(s: Sentence, the: Token, place: Token, noun: Token, end: Token) -> Description:
    """The first house on the left; the last house on the right."""
    s.ask(f'Is "{spell(s.between(the, end))}" counted from the {end.word} end?')
    return ranked_from(s, the, place, noun, end)


@rule("spot", "{the} last {WORD} but one")
def last_but_one(s: Sentence, the: Token, noun: Token) -> Description:
    return ranked(s, the, Rank(2, _AFTER), [noun], None)


rule("among", "{in|of|on|for} the? {WORD}+")(
    lambda _, link, nouns: (link, *word_tokens("the"), *nouns)
)
rule("among", "of them? all", "of the|all NUMBER")(lambda _: ())
rule("rank_tail", "<among>", "to &WORD|BE {FILL}+")(lambda _, tokens: tuple(tokens))


@rule("complement", "<rank> {WORD|one}* <rank_tail>?")
def in_a_rank(s: Sentence, rank: Rank, nouns: Tokens, tail: Tokens | None) -> Complement:
    """Paid the most, came first, was the last to leave."""
    relation, after = rank.relation, (*nouns, *(tail or ()))
    if _is_of_the_row(s, rank, nouns):
        relation = relation._replace(of_row=True, key="stands", phrase=())
    elif rank.is_superlative:
        relation = relation._replace(phrase=(*relation.phrase[:-1], *after, relation.phrase[-1]))
    elif after:
        relation = relation._replace(key="once", phrase=(*after, *relation.phrase))
    describes = any(noun.word in s.book.nouns for noun in nouns)

    def claim(who: Description, lead: Lead) -> Claim:
        if any_is(lead.tokens[-1:], "DET"):
            if lead.tokens[-1].word != "the":
                raise Misfit
            lead = lead._replace(tokens=lead.tokens[:-1])
        if describes and rank.is_superlative and any_is(lead.tokens, "WORD"):
            raise Misfit  # in "cast the newest bell", the verb has nothing to do with the order
        return _has_rank(s, rank, relation._replace(tokens=after), lead, who)

    return claim


@rule("complement", "right|exactly {PREP} the middle|centre|center {WORD|one}? <among>?")
def right_in_the_middle(
    s: Sentence, link: Token, noun: Token | None, among: Tokens | None
) -> Complement:
    place = in_a_rank(s, middle(s), [noun] if noun else [], among)
    return lambda who, lead: place(who, lead._replace(tokens=(*lead.tokens, link)))


@rule("complement", "<rank_group> {WORD}")
def in_one_of_the_ranks(s: Sentence, group: Group[Rank], noun: Token) -> Complement:
    """The first or second house."""

    def claim(who: Description, lead: Lead) -> Claim:
        claims = [in_a_rank(s, rank, [noun], None)(who, lead) for rank in group.members]
        return joined(group.join, claims, lead.denied)

    return claim


@rule("complement", "one of the {first|last} <count> {WORD}*")
@rule("complement", "among|in|within the {first|last|top|bottom} <count> {WORD}*")
@rule("complement", "the {top|bottom} <count> {WORD}*")
def among_the_first(s: Sentence, end: Token, count: int, nouns: Tokens) -> Complement:
    way = _BEFORE if end.word in ("first", "top") else _AFTER

    def claim(who: Description, lead: Lead) -> Claim:
        if end.word in ("top", "bottom"):
            s.ask(f'Is "the {end.word}" counted with 1 at the top?')
        along = scaled(s, way._replace(tokens=tuple(nouns), form="rank", key="once"), lead, who)
        if along.axis.is_row:
            op, limit = ("<=", count) if along.sign < 0 else (">", s.grid.size - count)
            return Claim(Compare(op, who.line, Const(limit)))
        lines = (along.axis.nth(place + 1, along.sign) for place in range(count))
        return Claim(any_of(*(same(who.line, line) for line in lines)))

    return claim


@rule("simple", "{AUX}* {won|win|wins} <contest>?")
def won(s: Sentence, auxiliaries: Tokens, verb: Token, contest: Tokens | None) -> Predicate:
    words = (verb, *(contest or ()))
    rank = Rank(1, Relation("ahead", words[:1], key="once"))
    return simple(
        s, lead_of(s, auxiliaries)._replace(verb=False), in_a_rank(s, rank, words[2:], None)
    )


@rule("simple", "{won} <contest> ,? but not <contest>")
def won_just_one(s: Sentence, verb: Token, first: Tokens, second: Tokens) -> Predicate:
    one, other = (won(s, (), verb, contest) for contest in (first, second))
    return Predicate(lambda who: joined("and", [one.of(who), other.of(who).denied()]), one.lead)


@rule("spot", "the {winner|champion|victor|loser} <among>?", "the? {runner} up <among>?")
def winner(s: Sentence, noun: Token, among: Tokens | None) -> Description:
    word = "behind" if noun.word == "loser" else "ahead"
    rank = Rank(
        2 if noun.word == "runner" else 1, Relation(word, (noun,), tuple(among or ()), key="once")
    )
    return Description(_line(s, rank, rank.relation))


rule("contest", "{the} {WORD}+")(lambda _, the, nouns: (the, *nouns))
