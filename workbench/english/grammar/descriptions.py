"""Phrases that name one line by a clause: "the bell cast in 1803", "Jon, who has the plum"."""

from workbench.english import wordlists as lists
from workbench.english.axes import cued
from workbench.english.chart import LastResort, Misfit, Veto, unchanged
from workbench.english.claims import SOMEONE, Claim, Predicate, Who, anchor, substituted
from workbench.english.grammar.groups import groups_of
from workbench.english.grammar.values import check_familiar, is_parted, owned
from workbench.english.offsets import check_bearing
from workbench.english.parties import is_in_company
from workbench.english.sentence import Sentence, rule
from workbench.english.ties import article, check_exact, is_only_about, tie
from workbench.english.tokens import Token, Tokens, open_words
from workbench.english.wording import GAP, check_words, third_party, unsure
from workbench.puzzle.meaning import Const, all_of, conjuncts

_PARTICLE = "PREP|up|out|off|down|after|together"

rule("phrase", "<core>")(unchanged)
rule("who", "<described>")(unchanged)
rule("object", "<phrase>", "<described>")(unchanged)
rule("relative", "{WHO|whom|where}", "{PREP} which|whom")(lambda _, word: word)
rule("head", "{someone|somebody|he|she}")(lambda _, pronoun: pronoun)
groups_of("who")


@rule("who", "DET? {WORD}* <phrase>")
def introduced(s: Sentence, nouns: Tokens, who: Who) -> Who:
    """The fig; Officer Fox; house 3."""
    if not nouns:
        return who
    for noun in nouns:
        entry = noun.entry
        if s.names_column(noun, who.line):
            continue
        if entry.base in lists.THIRD_PARTIES:
            raise third_party(s, noun)
        parting = entry.base in lists.PARTING and not s.context.tells_of(noun)
        verb = noun.finite or noun.gerund or parting
        if verb or entry.risky or noun.word == "future" or len(nouns) > 3:
            raise Misfit
    if not (who.figure and who.form == "the" and len(nouns) == 1):
        check_words(s, nouns, who.line)
    if not who.head and nouns[-1].entry.stem in s.context.stems(None):
        return who._replace(head=nouns[-1], form="the")
    return who


@rule("phrase", f"<core> &PREP|VERB {{{GAP}}}+ <object>")
def qualified(s: Sentence, who: Who, gap: Tokens, other: Who) -> Who:
    """The Dane in the red house; the fig grown by Ida."""
    _check_reduced(gap[0])
    _check_unranked(s, who)
    if who.person and who.form == "name" and not who.nouns and _is_active(gap):
        raise Misfit  # "Ida bought the rug" is a clause
    if who.token and "ADVERB" in who.token.symbols and not who.nouns:
        raise Misfit  # "first seen by"
    ranked = who.figure and who.figure.kind == "ordinal"
    serves = who.token and who.token.entry.person and not who.token.capital
    if gap[0].word == "to" and other.person and (ranked or serves):
        raise Misfit  # "second to Ida", "doctor to Ida"
    if gap[0].word == "from" and who.figure and who.figure.unit and not who.nouns:
        raise Misfit  # "20 ft from Ida"
    placed = isinstance(other.line, Const) and other.token and not other.nouns
    if placed and gap[-1].word == "the" and not any(token.word == "in" for token in gap):
        raise Misfit  # "the first house on the far left"
    if gap[-1].word == "by" and len(gap) == 1 and other.figure and other.figure.kind == "number":
        raise Misfit  # "leads the Owls by 3 games"
    tie(s, who._replace(inside=True), gap, other)
    also = (*who.also, other.line, *other.also)
    return who._replace(also=also, given=(*who.given, *other.given))


def _is_active(gap: Tokens) -> bool:
    return gap[0].finite and not any("PREP" in token.symbols for token in gap)


def _check_unranked(s: Sentence, who: Who) -> None:
    """The oldest bell that rings at dawn need not be the oldest bell."""
    token = who.token
    if token and (not token.lines or (who.figure and "ORDINAL" in token.symbols and s.grid.row)):
        raise LastResort(f"{s.quote(token)} may be among only some; write two remarks")


def _check_reduced(first: Token) -> None:
    """A clause with no "who" opens with a preposition, a participle or an adjective."""
    if (first.entry.verb and first.word.endswith("s")) or first.word in ("had", "after"):
        raise Misfit


@rule("phrase", "<core> WHO <predicate>", "<core> <whose>")
def restricted(s: Sentence, who: Who, predicate: Predicate) -> Who:
    _check_unranked(s, who)
    if who.form == "a" and who.token:
        _check_granted(s, who.token)
    return with_clause(s, who, predicate)


def _check_granted(s: Sentence, head: Token) -> None:
    """To be no "Dane who has the fig" does not grant that the Dane has it."""
    if not s.only_asserts():
        raise Veto(
            f'the clause after {s.quote(head)} may be denied too; write "the", or two remarks'
        )


@rule("phrase", "<core> , WHO <predicate> ,?", "<core> ( WHO <predicate> )")
@rule("phrase", "<core> <aside>", "<core> , <whose> ,?")
def with_clause(s: Sentence, who: Who, predicate: Predicate) -> Who:
    """Jon, who has the plum."""
    claim = predicate.of(who._replace(also=(), given=(), inside=True))
    return who._replace(given=(*who.given, claim))


def anchored(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """The line of "the one who …": that of the first value which its words tie it to."""
    person = head.entry.person or head.word in ("someone", "somebody", "whoever", "he", "she")
    someone = Who(SOMEONE, "described", head, person, inside=True)
    claim = predicate.of(someone)
    line = anchor(claim.meaning)
    if line is None:
        raise LastResort(
            f"the words after {s.quote(head)} do not pick out one line; name it by a value"
        )
    rest = [substituted(p, line) for p in conjuncts(claim.meaning) if anchor(p) != line]
    rest += (substituted(part, line) for part in claim.given)
    if rest and article(s, head) != "the":
        _check_granted(s, head)
    given = (Claim(all_of(*rest), rules=claim.rules),) if rest else ()
    return Who(line, "described", head, person, given=given)


@rule("head", "the|a|an {WORD|ONE}+")
def head_noun(s: Sentence, nouns: Tokens) -> Token:
    if len(nouns) > 4 or any(noun.entry.risky and not s.excuses(noun) for noun in nouns):
        raise Misfit
    if any(noun.finite and noun.entry.base not in lists.NOUNS for noun in nouns[1:]):
        raise Misfit
    return nouns[-1]


@rule("described", "<head> WHO <predicate>", "<head> <whose>", "{whoever} <predicate>")
def with_relative(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """The person who drinks tea."""
    return anchored(s, head, predicate)


@rule(
    "described",
    "<head> where|when they|he|she|it <predicate>",
    "<head> PREP which they|he|she <predicate>",
)
def with_their_doing(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """The trip where they saw 16 meteors."""
    if head.entry.person:
        raise Misfit
    return anchored(s, head, predicate)


@rule("described", "<head> where|when <head> <predicate>", "<head> PREP which <head> <predicate>")
def with_someones_doing(s: Sentence, head: Token, doer: Token, predicate: Predicate) -> Who:
    """The burglary where the thief came by the roof."""
    if s.grid.row or doer.entry.base in lists.THIRD_PARTIES:
        raise Misfit
    return with_their_doing(s, head, predicate)


@rule("whose", "whose {WORD|'s|of}+ <predicate>")
def whose(s: Sentence, nouns: Tokens, predicate: Predicate) -> Predicate:
    """Whose favourite colour is red."""

    def of(who: Who) -> Claim:
        theirs = open_words(nouns)
        return predicate.of(owned(s, who, theirs)._replace(inside=True, person=False))

    return Predicate(of)


@rule("described", "the {WORD} <possession>")
def clumsy_whose(s: Sentence, head: Token, predicate: Predicate) -> Who:
    """Reads "the person's child is named Fred", where "whose" was meant."""
    if not head.entry.person:
        raise Misfit
    return anchored(s, head, predicate)


@rule("possession", "'s {WORD} BE named|called? <named>")
def possession(s: Sentence, noun: Token, who: Who) -> Predicate:
    if not s.names_column(noun, who.line):
        raise Misfit
    return Predicate(lambda subject: tie(s, subject, (), who))


@rule("described", f"<head> &PREP|WORD|up|down {{{GAP}}}+ <object>")
@rule("described", f"<head> being|first|last &VERB {{{GAP}}}+ <object>")
def with_reduced(s: Sentence, head: Token, gap: Tokens, who: Who) -> Who:
    """The bell cast in 1803; the man with the fig; the owner of the plum."""
    first = gap[0]
    _check_reduced(first)
    if first.word in ("up", "down") and [token.word for token in gap[1:2]] not in (["in"], ["at"]):
        raise Misfit  # "the one up in the oak" is there, but "the one up from" is not
    participle = first.entry.inflected or first.word.endswith("ing")
    adjective = first.entry.base in lists.ADJECTIVES or s.names_column(first, who.line)
    if "WORD" in first.symbols and not (participle or adjective):
        raise Misfit  # more of the head
    if not s.follows(head, "DET"):  # the head may be a verb: "the man barred from"
        if head.word.endswith(("ed", "ing")) and head.entry.base not in lists.NOUNS:
            raise Misfit
        check_words(s, [head])
    belonging = first.word == "of" and all("DET" in token.symbols for token in gap[1:])
    if article(s, head) == "a" or (belonging and head.word.endswith(("er", "or"))):
        check_familiar(s, head)  # "a dearth of figs"
    if article(s, head) == "a":
        _check_indefinite(s, head, first, who)
    if who.figure and (belonging or len(gap) == 1):
        check_bearing(s, [head, first], first, who)
    if belonging and who.figure:
        check_exact(s, first, who)
    if belonging:
        likeness = head.entry.base in lists.LIKENESSES and article(s, head) == "a"
        if is_parted(s, head) or (likeness and not s.context.tells_of(head)):
            raise unsure(s, head)
        of_a_line = who.head and who.head.entry.stem in s.context.stems(None)
        attribute = head.entry.person or cued({head.entry.stem}) or head.word == "name"
        if of_a_line and not (attribute or s.context.has_adopted(head)):
            raise unsure(s, head, first)  # "in the wake of the red boat"
        return owned(s, who, [head])._replace(form="described")
    if first.word in ("to", "for") and head.entry.base in lists.THIRD_PARTIES and who.person:
        raise third_party(s, head)
    return anchored(s, head, Predicate(lambda subject: tie(s, subject, gap, who)))


def _check_indefinite(s: Sentence, head: Token, link: Token, who: Who) -> None:
    """Refuse "a match for the Ford driver", "a crush on Ida" and "an issue with the fig"."""
    linked = who.person and link.word in ("of", "to", "for")
    if linked and s.context.casts < 2 and (head.entry.person or not s.context.has_adopted(head)):
        raise third_party(s, head)
    if is_in_company(s, [head, link], who) or is_only_about(s, Who(SOMEONE, "a"), head, link, who):
        raise unsure(s, head, link)


@rule("described", f"<head> <relative>? DET? {{WORD}}* <named> {{AUX}}* {{VERB}} {{{_PARTICLE}}}?")
def with_object_clause(
    s: Sentence,
    head: Token,
    link: Token | None,
    nouns: Tokens,
    who: Who,
    auxiliaries: Tokens,
    verb: Token,
    particle: Token | None,
) -> Who:
    """The comet Ida discovered; the house where the horse is kept."""
    proper = who.person or who.form != "name" or (who.token and who.token.capital)
    if verb.lines or not (link or (proper and (auxiliaries or verb.entry.inflected))):
        raise Misfit
    who = introduced(s, nouns, who)
    check_words(s, [verb, particle] if particle else [verb], who.line, trusted=not s.grid.row)
    base, told = verb.entry.base, s.context.tells_of(verb)
    if particle and particle.word == "after" and base != "look":
        raise Misfit
    if "can" in (token.word for token in auxiliaries) or (
        not who.figure and _stops_short(s, verb, particle)
    ):
        raise unsure(s, verb)
    social = base in lists.SOCIAL and not told and (head.entry.person or "ONE" in head.symbols)
    somebody = who.person or (s.people(who.line) == "names" and not who.nouns)
    if social or (head.entry.person and somebody and s.context.casts < 2):
        raise Misfit(f"{s.quote(verb)} is no relation of this puzzle; name the line by a value")
    return who._replace(form="described", head=head, person=head.entry.person, token=None, nouns=())


def _stops_short(s: Sentence, verb: Token, particle: Token | None) -> bool:
    """The house Ida sold, or visited, or lives by, is not hers."""
    base = verb.entry.base
    short = base in lists.PARTING or (s.grid.row and base in lists.PASSING)
    beside = s.grid.row and particle and particle.word in ("by", "with", "to") and base != "belong"
    return bool(beside or (short and not (s.context.tells_of(verb) or s.context.ties_freely(None))))
