"""How unlikely each kind of guess is. A wrong cost makes a worse question, and never a proof."""

from collections.abc import Sequence
from itertools import combinations

from workbench.english import comparatives
from workbench.english.assumptions import Measure, Tie
from workbench.english.axes import Axis, kinds_of
from workbench.english.classes import classes_of
from workbench.english.guess.evidence import Evidence
from workbench.english.names import Line, Words
from workbench.english.tokens import SLOT, Tokens
from workbench.english.words import is_past, root, words
from workbench.puzzle.figures import Number
from workbench.puzzle.meaning import Pos
from workbench.puzzle.units import Unit

PHRASE = 8
NOUN = 5
UNIT = 3
ALIAS = 12
TURNED = 12  # a phrase whose value is its subject
ONE_OFF = 18
UNLIKELY = 12

_REVERSING = words("avoid lack hate dislike detest loathe shun refuse reject despise skip allergic")
_ENDS = {"above": "top", "higher": "top", "below": "bottom", "beneath": "bottom", "lower": "bottom"}
_ENDS |= {"ahead": "front", "behind": "back"}


def of_words(tokens: Tokens) -> int:
    """A word that could be something else is an unlikely part of a phrase."""
    odd = sum(
        "WORD" in t.symbols and (bool(t.lines) or "WORD" not in classes_of(t.word)) for t in tokens
    )
    return UNLIKELY * odd + 2 * sum("WORD" in token.symbols for token in tokens)


def of_noun(nouns: Tokens, example: Tokens) -> int:
    """`example` is the description that has them. Lines are "the" something, or somebody's."""
    first = example[0] if example else None
    odd = first and (first.word in ("a", "an") or (first.lines and first.spelt.islower()))
    verbal = len(nouns) > 1 and any("VERBAL" in token.symbols for token in nouns[1:])
    return NOUN + of_words(nouns) + (UNLIKELY if odd or verbal or is_past(nouns[-1].word) else 0)


def of_verb(evidence: Evidence, tokens: Tokens) -> int:
    """A verb after its subject has an ending. A word without one is the end of the subject."""
    if not tokens or "PLAIN" not in tokens[0].symbols or "AUX" in tokens[0].symbols:
        return 0
    noun = tokens[0].word in evidence.book.nouns or tokens[0].word in evidence.heads
    noun = noun or any("VERBAL" in token.symbols for token in tokens[1:2])
    return UNLIKELY * (3 if noun else 1)


def of_tie(evidence: Evidence, tie: Tie, said: Words) -> int:
    at = tie.tokens.index(SLOT)
    before, after = tie.tokens[:at], tie.tokens[at + 1 :]
    cost = PHRASE + of_words(tie.tokens) + 3 * sum("WORD" in token.symbols for token in after)
    if tie.verb or tie.head:
        cost += of_verb(evidence, before)
    if after and not tie.inverted and (is_past(after[-1].word) or "WORD" not in after[-1].symbols):
        cost += 7
    if not tie.verb and not tie.head and any("VERBAL" in token.symbols for token in before):
        cost += 5
    if said.count("as") > 1 or any("OUTDO" in token.symbols for token in tie.tokens):
        cost += 4 * UNLIKELY
    if "not" in said:  # as part of the phrase
        modal = next(token.word for token in tie.tokens if "MODAL" in token.symbols)
        cost -= UNLIKELY + (6 if modal == "should" and modal not in evidence.asserted else -4)
    return cost + (_doubt_of_column(evidence, tie) if tie.shared else 0)


def _doubt_of_column(evidence: Evidence, tie: Tie) -> int:
    """Where a value stands in two columns, how badly the words around it suit this one."""
    table, book = tie.axis.table, evidence.book
    roots = {root(t.word) for t in tie.tokens if t.symbols & {"WORD", "HAVE"}}
    roots -= set(map(root, book.nouns))
    if not roots:  # a bare name is most likely of the column that names the lines
        return 0 if tie.axis.name == "name" else UNLIKELY
    unused = roots - evidence.beside[table]
    unseen = unused - evidence.listed_with[table]
    contrary = bool(
        unused and evidence.beside[table] and unused.isdisjoint(map(root, tie.axis.topic))
    )
    return (
        5 * len(unseen)
        + 4 * (contrary and not unseen)
        + (0 if roots & set(map(root, tie.axis.topic)) else 5)
    )


def reverses(evidence: Evidence, tie: Tie, said: Words) -> bool:
    """Whether the phrase most likely rules its value out, as "avoids" does."""
    verbs = [word for word in said if word in map(root, _REVERSING)]
    own = any(root(word) in verbs or word[:5] == verbs[0][:5] for word in tie.axis.topic if verbs)
    return bool(verbs) and not own and verbs[0] not in evidence.told


def is_a_difference(axis: Axis, gap: Number) -> bool:
    return any(abs(a - b) == gap for a, b in combinations(axis.numbers, 2))


def likely_sign(evidence: Evidence, axis: Axis, word: str) -> int:
    """Which way a comparative most likely points on an axis."""
    end = _ENDS.get(word, word)
    if end in comparatives.SIDES and not axis.kinds.isdisjoint(("row", "level", "position")):
        for other in comparatives.opposites(end):
            if (first := evidence.starts_at(end, other)) is not None:
                return -1 if first else 1
    senses = comparatives.SENSES.get(word, {"": (1, True)})
    fits = [senses[kind] for kind in sorted(axis.kinds) if kind in senses]
    return min(fits or [senses[""]], key=lambda fit: fit[1])[0]


def doubt_of_axis(
    evidence: Evidence,
    measure: Measure,
    size: Number | None,
    unit: Unit | None,
    counted: Words,
    lines: Sequence[Line],
    of_row: bool,
    by_amount: bool,
) -> int | None:
    """How badly a comparison suits an axis; None if it is plainly about something else."""
    axis, book = measure.axis, evidence.book
    nouns = {t.word for t in measure.tokens if "WORD" in t.symbols} - book.nouns | set(counted)
    roots = set(map(root, nouns))
    named = not roots.isdisjoint(map(root, axis.topic))
    senses = comparatives.SENSES.get(measure.word, {})
    fits = [senses[kind][1] for kind in axis.kinds if kind in senses]
    doubt = 0 if len(senses) < 2 else 20 if not fits else 9 if all(fits) else 0
    if of_row and axis.table != "row":
        if book.grid.row or axis.scale.kind == "place" or (axis.in_time and measure.word):
            return None
        if not (axis.kinds & {"position", "level", "rank"} or axis.step == 1 or named):
            return None
    elif not measure.word and axis.table != "row":
        doubt += 4 if book.grid.row else 0
    if (
        len(senses) > 1
        and not fits
        and not named
        and not unit
        and measure.word not in comparatives.VAGUE
    ):
        if (
            axis.table != "row"
            and axis.kinds - {"count"}
            and not roots & evidence.beside[axis.table]
        ):
            return None
    if measure.word in ("over", "under", "beyond") and not (by_amount or named):
        return None
    if axis.table == "row" and not of_row and roots - evidence.beside["row"]:
        doubt += 4  # a verb that the row is not known by
    hinted = kinds_of(frozenset(nouns | ({unit.name} if unit else set())))
    owner = book.grid.row if axis.table == "row" else book.grid.columns[int(axis.table)]
    declared = (
        {kind for word in owner.higher for kind in comparatives.SENSES.get(word, ())}
        if owner
        else set()
    )
    doubt -= 14 * named + 10 * bool(hinted & (axis.kinds | declared))
    doubt -= 7 * bool(roots & evidence.beside[axis.table])
    doubt += 6 * (axis.step is None and bool(counted) and not named)
    doubt += 30 * (axis.scale.kind == "place")
    if unit and not axis.unit:
        family = comparatives.FAMILY_KINDS.get(unit.family)
        suits = family in axis.kinds or (unit.family == "calendar" and axis.kinds & {"year", "age"})
        doubt += 0 if suits else 8
    doubt += 12 * (size is not None and not is_a_difference(axis, size))
    doubt += 10 * any(isinstance(at, Pos) and at.column == axis.table for at in lines)
    return doubt


def of_measure(evidence: Evidence, measure: Measure, doubt: int) -> int:
    verb = of_verb(evidence, measure.tokens) if measure.verb else 0
    once = 4 * (measure.key == "once")
    return PHRASE + of_words(measure.tokens) + max(0, doubt + 20) // 3 + verb + once
