"""What is said of a line: "has the fig", "is not next to Jon", "is either first or last"."""

from itertools import pairwise
from typing import NamedTuple

from workbench.english import wordlists as lists
from workbench.english.chart import Misfit, unchanged
from workbench.english.claims import Claim, Group, Predicate, Who, combined, joined
from workbench.english.grammar.complements import Complement, claim_of, continuing, tied_to
from workbench.english.grammar.groups import groups_of
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens, column_of, comparing, open_words
from workbench.english.topics import stems_of
from workbench.english.wording import unsure
from workbench.english.wordlists import words
from workbench.puzzle.meaning import Const, all_of

_OWNING = words("have own")
_SKILLS = stems_of(words("ability function power skill talent task trick"))
_WHOLLY = words("also definitely certainly clearly")


class Complements(NamedTuple):
    group: Group[Complement]
    denied: Complement | None = None  # "the fig, not the lime"


groups_of("complement", short="bare_complement")
groups_of("simple")
rule("complements", "<complement_group>")(lambda _, group: Complements(group))
rule("predicate", "<simple>")(unchanged)


@rule("complements", "<complement>")
def alone(s: Sentence, complement: Complement) -> Complements:
    return Complements(Group("one", (complement,)))


@rule("complements", "<complement> ,? but <complement>")
def one_but_another(s: Sentence, first: Complement, other: Complement) -> Complements:
    if other.is_tie:
        raise Misfit
    return Complements(Group("and", (first, other)))


@rule(
    "complements",
    "<complement> , not <complement>",
    "<complement> ,? and|but not <complement>",
    "<complement> ,? rather than <complement>",
)
def one_not_another(s: Sentence, first: Complement, other: Complement) -> Complements:
    who, bare = other.first, all("DET" in token.symbols for token in other.gap)
    plain = who and (isinstance(who.line, Const) or (who.form == "name" and who.person))
    if first.relation and other.is_tie and bare and not plain:
        raise Misfit('the "not" may or may not take in the comparison; write two remarks')
    return Complements(Group("one", (first,)), other)


@rule("complements", "<complement> ,? instead of <complement>")
def one_for_another(s: Sentence, first: Complement, other: Complement) -> Complements:
    ours, theirs = first.first, other.first
    if not (first.is_tie and ours and theirs and column_of(ours.line) == column_of(theirs.line)):
        raise Misfit  # in "came before Jon instead of Kit", Kit may stand for either
    return one_not_another(s, first, other)


def predicate_of(s: Sentence, first: Token, negated: bool, complements: Complements) -> Predicate:
    (join, members), denied = complements
    if negated and denied:
        raise Misfit
    for member in members:
        if any("BE" in token.symbols and token.word[0] != "b" for token in member.gap):
            raise Misfit  # "is" starts a predicate of its own

    def of(subject: Who) -> Claim:
        parts = [members[0]]
        for other in members[1:]:
            parts.append(continuing(s, parts[-1], other, subject))
        claim = joined(join, [claim_of(s, subject, part, negated) for part in parts], negated)
        if denied:
            second = claim_of(s, subject, continuing(s, parts[0], denied, subject), True)
            return combined(all_of, [claim, second.denied()])
        return claim.denied() if negated else claim

    return Predicate(of, negated, first, join == "and")


def _check_finite(s: Sentence, verb: Token) -> None:
    """The first word of a predicate with no "is" or "does" must be a verb that agrees."""
    entry, before, after = verb.entry, s.before(verb), s.after(verb)
    if "VERB" not in verb.symbols or (verb.word.endswith("ing") and entry.base != verb.word):
        raise Misfit
    if before and comparing(s.tokens, before.at) is after and s.axes.is_line(verb) and after:
        raise Misfit  # "2 places after"
    if not entry.inflected:
        plural = before and (before.word.endswith("s") or before.word in ("people", "they"))
        plural = plural and not s.follows(verb, "'s")
        if not plural and not any(t.word in ("and", "or", "nor") for t in s.tokens[: verb.at]):
            raise Misfit
    if after and after.finite and after.entry.base not in lists.NOUNS and not after.lines:
        noun = entry.base in lists.NOUNS or not entry.verb or after.word.endswith("s")
        if noun and entry.base not in ("have", "get"):
            raise Misfit  # the verb comes next


@rule("simple", "@VERB <complements>")
def with_verb(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    _check_finite(s, verb)
    return predicate_of(s, verb, False, complements)


@rule("simple", "@precedes|preceded|adjoins|neighbours|neighbors|directly|immediately <complement>")
@rule("simple", "@OUTDOING|beat|beats <complement>")
def with_relating_verb(s: Sentence, first: Token, complement: Complement) -> Predicate:
    """Adjoins the red house; immediately follows Jon."""
    verb = s.after(first) if first.word.endswith("ly") else first
    if complement.gap or not complement.relation or not (verb and verb.entry.inflected):
        raise Misfit
    return predicate_of(s, verb, False, alone(s, complement))


@rule("simple", "{AUX|NOT|ADVERB}+ !BE <complements>")
def with_auxiliary(s: Sentence, lead: Tokens, complements: Complements) -> Predicate:
    denials = [token for token in lead if "NOT" in token.symbols]
    spelt, opening = {token.word for token in lead}, s.tokens[lead[-1].at + 1]
    if len(denials) > 1:
        raise Misfit(f"{s.quote(*denials)} denies twice; say it plainly")
    denied = denials or s.tokens[0].word == "neither"
    if denied and (spelt & lists.ADVERBS) - _WHOLLY:
        raise Misfit(f'{s.quote(*lead)} may deny only a part; write "not" alone')
    if "only" in spelt and any(token.word in ("if", "when") for token in s.tokens):
        raise Misfit('"only" may belong with "if"; write "only if"')
    related = any(not part.is_tie for part in complements.group.members)
    if "only" in spelt and related and not opening.figure and opening.word not in ("a", "an"):
        raise Misfit('"only" may rule out the others; leave it out, or say so of each')
    certain = opening.word == "found" or (denials and ("be" in spelt or opening.word in _OWNING))
    certain = certain or any(s.context.stems(column_of(line)) & _SKILLS for line in opening.lines)
    if "can" in spelt and not certain:
        raise Misfit('"can" does not say what is so; write "has" or "is"')
    if "originally" in spelt and opening.word != "from" and not any(t.figure for t in s.tokens):
        raise unsure(s, *lead)
    if not any("AUX" in token.symbols for token in lead):
        if "not" in spelt:
            raise Misfit
        _check_finite(s, opening)
    return predicate_of(s, lead[0], bool(denials), complements)


@rule("simple", "{has|have|had} NOT been? <complements>")
def with_has_not(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    return predicate_of(s, verb, True, complements)


@rule("simple", "{has|have|had} nothing to do with <complements>")
def with_nothing_to_do(s: Sentence, verb: Token, complements: Complements) -> Predicate:
    if s.grid.row or any(not part.first or part.first.person for part in complements.group.members):
        raise Misfit
    return predicate_of(s, verb, True, complements)


@rule("simple", "{VERB|BE} {to|by}? someone|somebody|something other than <who>")
@rule("simple", "{VERB} {to|by}? anything|anyone but <who>")
def with_some_other(s: Sentence, verb: Token, link: Token | None, who: Who) -> Predicate:
    """Belongs to someone other than Ida."""
    gap = [verb] if "VERB" in verb.symbols else []
    if gap:
        _check_finite(s, verb)
    complement = tied_to(s, [*gap, link] if link else gap, who)
    return predicate_of(s, verb, True, alone(s, complement))


@rule("simple", "{VERB|BE} no <complement>")
def with_no(s: Sentence, verb: Token, complement: Complement) -> Predicate:
    """Drinks no tea; is no older than Jon."""
    if open_words(complement.gap):
        raise Misfit
    if "VERB" in verb.symbols:
        _check_finite(s, verb)
        complement = complement._replace(gap=(verb, *complement.gap))
    return predicate_of(s, verb, True, alone(s, complement))


@rule("aside", "( {not} <complements> )", ", {not} <complements> ,")
def denied_aside(s: Sentence, denial: Token, complements: Complements) -> Predicate:
    """Jon (not the one with the plum)."""
    return predicate_of(s, denial, True, complements)


@rule("aside", "{(} <complement> )")
def aside(s: Sentence, mark: Token, complement: Complement) -> Predicate:
    """Jon (the doctor)."""
    predicate = predicate_of(s, mark, False, alone(s, complement))

    def of(who: Who) -> Claim:
        if not who.person or who.form != "name":
            raise Misfit
        return predicate.of(who)

    return Predicate(of)


@rule("predicate", "<simple> ,? but|yet <simple>")
def this_but_that(s: Sentence, first: Predicate, other: Predicate) -> Predicate:
    return several(s, Group("and", (first, other)))


@rule("predicate", "<simple_group>")
def several(s: Sentence, group: Group[Predicate]) -> Predicate:
    for before, part in pairwise(group.members):
        assert before.first and part.first
        finite = "AUX" in part.first.symbols or part.first.word.endswith("s")
        past = before.first.word == "did" and part.first.entry.inflected
        if before.negated and not (finite or past):
            raise Misfit  # the "not" may run on
    parts = group.members
    return Predicate(lambda who: joined(group.join, [part.of(who) for part in parts]), several=True)
