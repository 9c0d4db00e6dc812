"""The grammar of entries and crossings-out, for one sentence with one sense to each word.

A clause starts with its subjects, which are lines or values, and goes on to objects of the other
kind: "bell 3 isn't Bagley's or Nunn's", "Nunn is bell 4". The words in the gaps say what is done.
Whatever could be read two ways is refused, because a wrong entry costs a smudge.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from workbench.puzzle import Cell, Grid
from workbench.referee.lexicon import Line, Value
from workbench.referee.refusals import Refusal, Unclear
from workbench.referee.rules import Act, Mark
from workbench.referee.state import stated_uses
from workbench.referee.words import Role

ORDERS = frozenset({Role.STRIKE, Role.UNSTRIKE})
_UNDOING = ORDERS | {Role.NOT}
_VERBS = frozenset({Role.VERB, Role.AUXILIARY, Role.ENTER})
_CHOICES = frozenset({Role.OR, Role.SLASH})
_JOINERS = _CHOICES | {Role.AND}
_HARMLESS = frozenset({Role.PLAIN, Role.VERB, Role.AND, Role.PARTICLE})


class _Item(NamedTuple):
    gap: tuple[Role, ...]  # the words since the item before
    thing: Line | Value

    @property
    def joined(self) -> bool:
        return not _JOINERS.isdisjoint(self.gap)

    @property
    def lead(self) -> tuple[Role, ...]:
        """The gap from its last comma or "and"."""
        commas = [at for at, role in enumerate(self.gap, 1) if role is Role.AND]
        return self.gap[max(commas, default=0) :]


class _Clause(NamedTuple):
    subjects: list[_Item]
    objects: list[_Item]


def marks_of(
    words: Sequence[Line | Value | Role], after_order: bool, grid: Grid
) -> tuple[Mark, ...]:
    """The marks of a sentence. `after_order`: the one before said "cross out" or "unstrike"."""
    marks: list[Mark] = []
    order: Act | None = None
    for clause in _clauses(_items(words)):
        said = [*clause.subjects[0].lead, *clause.objects[0].gap]
        if marks and marks[-1].act != "enter" and not clause.subjects[0].joined:
            raise Unclear(Refusal.TANGLED)
        act = _act(said)
        if act is None:
            # "Cross out 3 N, 4 T" carries on, "cross out 3 N; 4 is T" does not, and the rest might.
            has_verb = not _VERBS.isdisjoint(said)
            if has_verb if order else after_order and not has_verb:
                raise Unclear(Refusal.TANGLED)
            act = order or "enter"
        elif not ORDERS.isdisjoint(said):
            order = act
        _check_subjects(clause.subjects, act)
        marks += _marks(clause, act, grid)
    if Role.PARTICLE in words and not order:
        raise Unclear(Refusal.TANGLED)
    return tuple(marks)


def _items(words: Sequence[Line | Value | Role]) -> list[_Item]:
    items: list[_Item] = []
    gap: list[Role] = []
    for word in words:
        if isinstance(word, Role):
            gap.append(word)
        else:
            items.append(_Item(tuple(gap), word))
            gap = []
    if len({type(item.thing) for item in items}) < 2:
        raise Unclear(Refusal.INCOMPLETE)
    # What ends the sentence, or stands before a comma, may be taking back what went before.
    ends = [item.gap[: len(item.gap) - len(item.lead)] for item in items]
    if not all(_HARMLESS.issuperset(end) for end in (*ends, gap)):
        raise Unclear(Refusal.TANGLED)
    return items


def _clauses(items: list[_Item]) -> list[_Clause]:
    clauses = [_Clause([items[0]], [])]
    for item, following in zip(items[1:], [*items[2:], None], strict=True):
        subjects, objects = clauses[-1]
        is_subject = type(item.thing) is type(subjects[0].thing)
        if not objects:
            (subjects if is_subject else objects).append(item)
        elif is_subject or _turns_round(item, following):
            # In "1 is Meech, Dawn and Ferry aren't 2", Dawn could go with either side.
            if any(o.joined for o in objects[1:]) and not (is_subject and item.joined):
                raise Unclear(Refusal.TANGLED)
            clauses.append(_Clause([item], []))
        else:
            objects.append(item)
    if not clauses[-1].objects:
        raise Unclear(Refusal.INCOMPLETE)
    return clauses


def _turns_round(item: _Item, following: _Item | None) -> bool:
    """Whether a clause starts here the other way about, as in "1 is Meech, and Nunn is 4"."""
    if following is None or following.joined:
        return False
    return item.joined and type(following.thing) is not type(item.thing)


def _act(said: Sequence[Role]) -> Act | None:
    """What these words do to a cell, if they say."""
    undoing = [role for role in said if role in _UNDOING]
    if len(undoing) > 1:
        raise Unclear(Refusal.TANGLED)
    if undoing:
        return "unstrike" if Role.UNSTRIKE in undoing else "strike"
    return None


def _check_subjects(subjects: list[_Item], act: Act) -> None:
    lead = subjects[0].lead
    if Role.AUXILIARY in lead:
        raise Unclear(Refusal.QUESTION)
    if not _CHOICES.isdisjoint(lead):
        raise Unclear(Refusal.HEDGE)
    commands = Role.VERB in lead and Role.PLAIN not in lead[: lead.index(Role.VERB)]
    if commands or Role.NOT in lead:  # "take Nunn from 3", "don't ink 3 Nunn"
        raise Unclear(Refusal.TANGLED)
    for before, item in pairwise(subjects):
        if not (_HARMLESS | _JOINERS).issuperset(item.gap):
            raise Unclear(Refusal.TANGLED)
        _check_list(before, item, act)


def _check_list(before: _Item, item: _Item, act: Act) -> None:
    """Refuse "A or B" in an entry, and in a denial what is no list: "1 to 3", "Nunn in 1644"."""
    if act == "enter":
        if not _CHOICES.isdisjoint(item.gap):
            raise Unclear(Refusal.HEDGE)
    elif item.gap and not item.joined and item.thing != before.thing:
        raise Unclear(Refusal.TANGLED)


def _marks(clause: _Clause, act: Act, grid: Grid) -> list[Mark]:
    subjects = dict.fromkeys(subject.thing for subject in clause.subjects)
    objects = dict.fromkeys(_objects(clause.objects, act))
    marks = [Mark(done, _cell(subject, thing)) for thing, done in objects for subject in subjects]
    entered = [mark.cell for mark in marks if mark.act == "enter"]
    places, values = {cell[:2] for cell in entered}, Counter(cell[1:] for cell in entered)
    overused = any(n > stated_uses(grid.columns[c])[v].most for (c, v), n in values.items())
    if overused or len(places) < len(entered):  # a list of candidates, not of entries
        raise Unclear(Refusal.SEVERAL)
    return marks


def _objects(objects: list[_Item], act: Act) -> Iterator[tuple[Line | Value, Act]]:
    if not _CHOICES.isdisjoint(objects[0].gap):
        raise Unclear(Refusal.TANGLED)
    yield objects[0].thing, act
    for before, item in pairwise(objects):
        if said := _act(item.gap):
            if act == "enter" and not _CHOICES.isdisjoint(item.gap):
                raise Unclear(Refusal.HEDGE)
            act = said
        elif act != "enter" and Role.OR not in item.gap and not _VERBS.isdisjoint(item.lead):
            raise Unclear(Refusal.TANGLED)  # "3 isn't Nunn's and rings the Dawn"
        else:
            _check_list(before, item, act)
        yield item.thing, act


def _cell(one: Line | Value, other: Line | Value) -> Cell:
    match one, other:
        case (Line(line), Value(column, value)) | (Value(column, value), Line(line)):
            return Cell(line, column, value)
    raise Unclear(Refusal.INCOMPLETE)
