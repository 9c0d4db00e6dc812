"""Wordings that need to know which end is which: a queue, a stack, a street, a race."""

from workbench.english.axes import Axis
from workbench.english.bearings import TOWARDS
from workbench.english.chart import LastResort, Misfit
from workbench.english.choosing import Fit, choose
from workbench.english.claims import Claim, Predicate, Who, same
from workbench.english.grammar.degrees import ANYWHERE, Degree
from workbench.english.grammar.places import ranked
from workbench.english.grammar.relations import Bound, Relation, ordered
from workbench.english.grammar.values import named
from workbench.english.sentence import Sentence, rule
from workbench.english.tokens import Token, Tokens
from workbench.english.vocabulary import stem
from workbench.puzzle import Meaning

_ENDS = "top|bottom|front|back|rear"
_POINTS = "east|west|north|south"
_RESULTS = frozenset(map(stem, ("place", "placing", "finisher", "finish", "rank")))


def _towards(s: Sentence, end: str, word: Token) -> Fit:
    """The axis that numbers the lines, and the way along it to one end."""
    axis, way = s.axes.line_up, TOWARDS[end]
    if axis and way in axis.declared:
        return Fit(axis, axis.declared[way], False)
    said = stem("queue") in s.context.setting or any(token.word == "queue" for token in s.tokens)
    if not (axis and said and way in ("ahead", "behind")):
        raise LastResort(
            f"{s.quote(word)} needs to know the way; say in the setting which end is number 1"
        )
    return choose(s.axes, way, (), among=lambda other: other is axis)


def _from_an_end(s: Sentence, count: int, end: Token, first: Token, noun: Token | None) -> Who:
    fit = _towards(s, end.word, end)
    if noun and not ("ONE" in noun.symbols or noun.entry.stem in fit.axis.stems):
        # The second box from the top is a line, but the top scorer need not be the top one.
        counted = first is not end and (noun.word == "person" or s.context.tells_of(noun))
        if not counted:
            raise Misfit
    return named(s, ranked(s, fit, count, first), first, [noun] if noun else [])


@rule("named", f"!VALUE very? {{{_ENDS}}} {{WORD|ONE}}?")
def at_one_end(s: Sentence, end: Token, noun: Token | None) -> Who:
    """At the front; on top; the rear carriage."""
    lead = [token.word for token in s.tokens[: end.at] if token.word not in ("very", "either")]
    placed = lead[-2:] in (["at", "the"], ["on", "the"], ["or", "the"], ["nor", "the"])
    after = s.after(end)
    alone = not after or after.word != "of"  # "on top of" leads to another line
    if not (noun or placed or (lead[-1:] == ["on"] and end.word == "top" and alone)):
        raise Misfit
    return _from_an_end(s, 1, end, end, noun)._replace(form="the")


@rule("named", f"{{ORDINAL}} {{WORD|ONE}}? from the {{{_ENDS}|{_POINTS}}}")
def so_far_from_an_end(s: Sentence, ordinal: Token, noun: Token | None, end: Token) -> Who:
    assert ordinal.figure
    return _from_an_end(s, int(ordinal.figure.number), end, ordinal, noun)


def _nearer(s: Sentence, degree: Degree | None, end: str, word: Token) -> Relation:
    axis, sign, _ = _towards(s, end, word)
    far = degree or ANYWHERE

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        if any(other is not axis for other in s.axes.named_by(verbs)):
            raise Misfit
        return ordered(s, axis, sign, far, a, b)

    return Relation(holds, loose=not far.op)


@rule(
    "relation",
    f"<degree>? to? the? {{{_POINTS}}} of",
    f"<measure>? further|farther {{{_POINTS}|back}} than",
    f"<measure>? closer|nearer to? the {{{_ENDS}}} than",
)
def nearer_an_end(s: Sentence, degree: Degree | None, end: Token) -> Relation:
    return _nearer(s, degree, end.word, end)


@rule("relation", "<degree>? {beneath|underneath}")
def beneath(s: Sentence, degree: Degree | None, word: Token) -> Relation:
    return _nearer(s, degree, "bottom", word)


@rule("relation", "<degree>? on {top} of")
def on_top_of(s: Sentence, degree: Degree | None, top: Token) -> Relation:
    if not (degree or s.only_asserts()):
        raise Misfit('"on top of" may or may not mean touching; write "above" or "directly above"')
    return _nearer(s, degree, "top", top)


def _result(s: Sentence) -> Axis:
    """The order in which a race ended. Its lanes are no such thing."""
    axis = s.axes.line_up
    if not (axis and axis.stems & _RESULTS and stem("race") in s.context.setting):
        raise Misfit
    if axis.declared.get("ahead") == 1:
        raise Misfit
    return axis


@rule("relation", "beat|beats", "{beaten} by")
def beat(s: Sentence, passive: Token | None = None) -> Relation:
    axis, sign = _result(s), 1 if passive else -1

    def holds(a: Who, verbs: Tokens, b: Who | Bound) -> Meaning:
        if verbs:
            raise Misfit
        return ordered(s, axis, sign, ANYWHERE, a, b)

    return Relation(holds, loose=True)


@rule(
    "simple",
    "{won|wins} the race",
    "{won|wins}",
    "did|does {not} win the race",
    "did|does {not} win",
)
def won(s: Sentence, word: Token) -> Predicate:
    first, denied = ranked(s, Fit(_result(s), -1, False), 1, word), word.word == "not"

    def of(who: Who) -> Claim:
        claim = Claim(same(who.line, first))
        return claim.denied() if denied else claim

    return Predicate(of, denied, word)
