"""A stretch of words with one value in it: whether it can be taken for that value's line."""

from itertools import dropwhile, pairwise, takewhile
from typing import NamedTuple

from workbench.english import wordlists as lists
from workbench.english.chart import Misfit
from workbench.english.claims import Claim, Predicate, Who, same
from workbench.english.grammar.values import owned
from workbench.english.parties import check_parties, is_in_company
from workbench.english.sentence import Sentence
from workbench.english.ties import check_exact, check_gap
from workbench.english.tokens import Line, Token, Tokens, column_of, open_words
from workbench.english.vocabulary import TITLES
from workbench.english.wording import check_words


class Stretch(NamedTuple):
    before: Tokens
    value: Token
    after: Tokens


def split(tokens: Tokens) -> Stretch:
    at = next(n for n, token in enumerate(tokens) if token.lines)
    return Stretch(tokens[:at], tokens[at], tokens[at + 1 :])


def described(s: Sentence, tokens: Tokens) -> Who:
    """The line of a stretch's one value, unless its words may lead to another line."""
    before, value, after = split(tokens)
    line, context = s.line(value), s.context
    column = column_of(line)
    if column is None or context.topics[column].contrary:
        raise Misfit
    named = s.people(line) and not (after and after[0].word == "'s")
    person = named or any(noun.entry.person for noun in line_nouns(tokens))
    who = Who(line, "described", person=bool(person), token=value)
    if after and after[0].word == "'s":  # "Ida's score"
        nouns = takewhile(lambda t: "WORD" in t.symbols and not is_verb(t), after[1:])
        who = owned(s, who._replace(person=bool(s.people(line))), list(nouns))
    elif len(before) > 2 and before[2].word == "of" and not value.figure:  # "the score of"
        who = who._replace(token=None, nouns=(before[1],))
    if any(_may_part(s, token, line) for token in before):
        raise Misfit
    if any(
        "WHO" in b.symbols and is_verb(a) and a.entry.base not in lists.NOUNS
        for a, b in pairwise(tokens)
    ):
        raise Misfit  # "knows that"
    check_words(s, [*before, *after], line, trusted=True)
    if value.figure and before:
        check_exact(
            s, before[-1], Who(line, "name", token=value, nouns=tuple(open_words(after[:1])))
        )
    for token in open_words([*before, *after]):
        stranger = token.capital and token.at and not token.entry.known and token.word not in TITLES
        if _is_outsider(s, token, before, value) or (stranger and not context.has_adopted(token)):
            raise Misfit
    if _involves_another(s, before, value, after):
        raise Misfit
    return who


def _may_part(s: Sentence, verb: Token, line: Line) -> bool:
    """Whether this is "sold", in a puzzle where the others keep such things."""
    parting = verb.entry.base in lists.PARTING - lists.WANTING and is_verb(verb)
    kept = column_of(line) not in s.axes.all and s.context.is_held(line)
    after = s.after(verb)
    whither = after and after.word in ("to", "on", "from")  # "sent to Oslo"
    return parting and kept and not whither and not s.context.has_adopted(verb)


def _involves_another(s: Sentence, before: Tokens, value: Token, after: Tokens) -> bool:
    """Whether two lines may be in it: "the man who met Ida", "the car that hit the Ford"."""
    line = s.line(value)
    lines = line_nouns([*before, *after])
    acts = [t for t in (*before, *after) if is_verb(t) or t.word in ("with", "to", "for", "by")]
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
    if s.context.is_bystander(line):
        return False
    if any(act.entry.base in lists.SOCIAL and not s.context.tells_of(act) for act in acts):
        return not naming
    somebody = any(t.entry.person or t.word in ("who", "whom") for t in before if not t.capital)
    return somebody and s.context.casts < 2 and s.people(line) == "names"


def line_nouns(tokens: Tokens) -> list[Token]:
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


def is_verb(token: Token) -> bool:
    strange = "WORD" in token.symbols and not token.entry.known and token.word.endswith("ed")
    return not token.lines and (token.finite or token.gerund or strange)


def said_of_a_line(s: Sentence, tokens: Tokens) -> Predicate:
    """A stretch that is said of a line: "was the red one", "had the brakes fixed"."""
    who, (before, value, after) = described(s, tokens), split(tokens)
    gap = list(dropwhile(lambda token: token.symbols & {"AUX", "ADVERB"}, before))
    copula = not before or s.follows(gap[0] if gap else value, "BE", "either", "or")
    noun = gap and ("DET" in gap[0].symbols or gap[0].capital or gap[0].word == "that")
    ties = gap and not (copula and noun)
    if ties and (line_nouns(tokens) or any("WHO" in token.symbols for token in tokens)):
        raise Misfit
    linked = any(token.word in ("to", "for", "of") for token in gap)
    if linked and gap[0].word in ("a", "an") and who.person and s.context.casts < 2:
        raise Misfit  # "a threat to Ida"
    if any(_may_part(s, token, who.line) for token in after):
        raise Misfit

    def of(subject: Who) -> Claim:
        if ties:
            check_gap(s, subject, gap, who)
            two_people = s.people(who.line) and s.context.casts < 2
            two_people = two_people and not s.context.is_bystander(who.line)
            if any(t.entry.base in lists.SOCIAL for t in gap) or is_in_company(s, gap, who):
                check_parties(s, subject, [t for t in gap if "DET" not in t.symbols], who)
            if two_people and (subject.person or gap[-1].word != "by"):
                raise Misfit
        return Claim(same(subject.line, who.line))

    return Predicate(of)
