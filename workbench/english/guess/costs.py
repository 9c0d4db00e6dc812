"""How unlikely each kind of guess is. A wrong cost makes a worse question, and never a proof."""

from collections.abc import Sequence

from workbench.english import comparatives
from workbench.english.assumptions import Assumption, Measure, Noun, Tie
from workbench.english.axes import Axis, kinds_of
from workbench.english.claims import Description
from workbench.english.classes import classes_of
from workbench.english.guess.evidence import Evidence
from workbench.english.names import Line, Words
from workbench.english.relations import Gap, Relation, Scaled
from workbench.english.tokens import Tokens, any_is, without
from workbench.english.words import is_past, root, words
from workbench.puzzle.guess import Table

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
    odd += 4 * any_is(tokens, "OUTDO")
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
    at = [token.word for token in tie.tokens].index("{}")
    before, after = tie.tokens[:at], tie.tokens[at + 1 :]
    cost = PHRASE + of_words(tie.tokens) + 3 * sum("WORD" in token.symbols for token in after)
    if tie.verb or tie.head:
        cost += of_verb(evidence, before)
    if after and not tie.inverted and (is_past(after[-1].word) or "WORD" not in after[-1].symbols):
        cost += 7
    if not tie.verb and not tie.head and any("VERBAL" in token.symbols for token in before):
        cost += 5
    if said.count("as") > 1 or said[:2] == ("lose", "to"):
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


def likely_sign(evidence: Evidence, axis: Axis, relation: Relation) -> int:
    """Which way a comparative most likely points on an axis."""
    word = relation.word
    if word == "more" and any_is(relation.tokens, "OUTDO") and "rank" in axis.kinds:
        word = "better"
    told = kinds_of(frozenset(token.word for token in relation.tokens) | {axis.name})
    ranked = axis.is_row and "rank" in told and "level" not in axis.kinds  # "finished above"
    end = _ENDS.get(word, word)
    if end in comparatives.SIDES and not axis.kinds.isdisjoint(("row", "level", "position")):
        for other in comparatives.opposites(end):
            if (first := evidence.starts_at(end, other)) is not None:
                return -1 if first else 1
    senses = comparatives.SENSES.get(word, {"": (1, True)})
    fits = [senses[kind] for kind in sorted({"rank"} if ranked else axis.kinds) if kind in senses]
    return min(fits or [senses[""]], key=lambda fit: fit[1])[0]


def doubt_of_axis(evidence: Evidence, along: Scaled, lines: Sequence[Description]) -> int | None:
    """How badly a comparison suits an axis; None if it is plainly about something else."""
    axis, relation, gap = along.axis, along.relation, along.relation.gap
    nouns = {token.word for token in relation.tokens if "WORD" in token.symbols}
    nouns = nouns - evidence.book.nouns | set(gap.noun if gap else ())
    roots = set(map(root, nouns))
    named = not roots.isdisjoint(map(root, axis.topic))
    seen = not roots.isdisjoint(evidence.beside[axis.table])
    if not named and _is_about_something_else(along, seen, lines):
        return None
    senses = comparatives.SENSES.get(relation.word, {})
    fits = [senses[kind][1] for kind in axis.kinds if kind in senses]
    doubt = 0 if len(senses) < 2 else 20 if not fits else 9 if all(fits) else 0
    if axis.is_row:
        doubt += 4 * (not relation.of_row and bool(roots - evidence.beside["row"]))
    else:
        doubt += 4 * (not relation.word and not relation.of_row and "row" in evidence.book.axes)
    hinted = kinds_of(frozenset(nouns | ({gap.unit.name} if gap and gap.unit else set())))
    doubt -= (
        14 * named + 7 * seen + 10 * bool(hinted & (axis.kinds | _declared_kinds(evidence, axis)))
    )
    others = {
        word for other in evidence.book.axes.values() if other.ordered for word in other.heading
    }
    doubt += 10 * any(
        not is_past(noun) for noun in nouns & others - {*axis.heading}
    )  # "in the swim" is not about the run
    doubt += 30 * (not axis.ordered)
    doubt += 10 * any(getattr(who.line, "column", None) == axis.table for who in lines)
    return doubt + (_doubt_of_gap(along, gap, named) if gap else 0)


def _is_about_something_else(along: Scaled, seen: bool, lines: Sequence[Description]) -> bool:
    axis, relation = along.axis, along.relation
    if relation.of_row and not axis.is_row:
        is_a_row = axis.kinds & {"position", "level", "rank"} or axis.step == 1
        return not is_a_row or axis.scale.kind == "place" or bool(axis.in_time and relation.word)
    if relation.word in ("over", "under", "beyond"):
        return not relation.gap and not any(who.is_a_figure for who in lines)
    senses = comparatives.SENSES.get(relation.word, {})
    specific = len(senses) > 1 and relation.word not in comparatives.VAGUE
    hinted = seen or axis.is_row or (relation.gap and relation.gap.unit)
    return (
        specific and not hinted and bool(axis.kinds - {"count"}) and axis.kinds.isdisjoint(senses)
    )


def _declared_kinds(evidence: Evidence, axis: Axis) -> set[str]:
    """A row whose bells are "heavier" is one of weights."""
    grid = evidence.book.grid
    owner = grid.columns[axis.table] if isinstance(axis.table, int) else grid.row
    return {
        kind
        for word in (owner.higher if owner else ())
        for kind in comparatives.SENSES.get(word, ())
    }


def _doubt_of_gap(along: Scaled, written: Gap, named: bool) -> int:
    axis, gap = along.axis, along.gap or written
    doubt = 12 * (axis.step is None and bool(written.noun) and not named)
    if written.unit and not axis.unit:
        family = comparatives.FAMILY_KINDS.get(written.unit.family)
        of_years = written.unit.family == "calendar" and axis.kinds & {"year", "age"}
        doubt += 0 if family in axis.kinds or of_years else 8
    exact = gap.op == "==" and not gap.in_places and not along.unit
    return doubt + UNLIKELY * (exact and not axis.has_gap(gap.number))


def of_measure(evidence: Evidence, measure: Measure, doubt: int) -> int:
    verb = of_verb(evidence, measure.tokens) if measure.verb else 0
    once = 4 * (measure.relation.key == "once")
    return (
        PHRASE + of_words(without(measure.tokens, "OUTDO")) + max(0, doubt + 20) // 3 + verb + once
    )


def of_chatter(tokens: Tokens) -> int:
    """Of passing over words. One that might have been a relation or a value is dear."""
    dear = sum(any_is([token], "ORDER", "OUTDO", "VALUE", "TRAIT", "FIGURE") for token in tokens)
    return len(tokens) + 2 * UNLIKELY * dear + 1


def likely_subjects(evidence: Evidence, word: str, tokens: Tokens, line: Line) -> list[Table]:
    """The columns that a question with "what", "where" or "when" most likely asks for."""
    roots = {root(token.word) for token in tokens if "WORD" in token.symbols}

    def doubt(axis: Axis) -> int:
        seen = roots & (evidence.beside[axis.table] | evidence.listed_with[axis.table])
        placed = axis.is_row or "in" in evidence.prepositions[axis.table]
        suits = {"where": placed and not axis.in_time, "when": axis.in_time}.get(word)
        return -2 * bool(seen) - (not axis.of_figures if suits is None else 3 * suits)

    axes = [a for a in evidence.book.axes.values() if a.table != getattr(line, "column", None)]
    least = min(map(doubt, axes), default=0)
    return [axis.table for axis in axes if doubt(axis) == least]


def is_far_fetched(assumptions: Sequence[Assumption]) -> bool:
    """Whether a phrase is too long to be used again, or has swallowed a verb that compares."""
    phrases = (each.tokens for each in assumptions if isinstance(each, Tie | Measure | Noun))
    long = any(sum("WORD" in token.symbols for token in tokens) > 4 for tokens in phrases)
    return long or any(any_is(tie.tokens, "OUTDO") for tie in assumptions if isinstance(tie, Tie))


def is_unsafe(assumptions: Sequence[Assumption]) -> bool:
    """Whether such a phrase holds a word that may undo it: "might have expected it to go to"."""
    ties = (each for each in assumptions if isinstance(each, Tie) and each.role != "denies")
    hedged = any(any_is(tie.tokens, "might", "could", "would", "may", "OUTDO") for tie in ties)
    return hedged and is_far_fetched(assumptions)
