"""Whether a voice speaks of people or of things. It keeps to one, so that any verb that it has
learnt suits any of its names: a house smokes nothing, and a talk does not speak."""

import re
from collections.abc import Sequence

from workbench.english.topics import topic_of
from workbench.english.vocabulary import look_up
from workbench.english.wordlists import words
from workbench.english.writer.guessing import holds_people, is_person, lead, preposition
from workbench.english.writer.plain import topic
from workbench.puzzle import Column, Grid

_BARE = ("{}", "the {}")
_SORTS = words("brand breed category color colour kind make model name position sort style type")


def subject_of(grid: Grid, names: Sequence[list[str]], nouns: Sequence[str]) -> tuple[str, str]:
    """What names refer to, and the words that put one on a line."""
    leading = lead(grid)
    best = [(column, found[0]) for column, found in zip(grid.columns, names, strict=True) if found]
    # An unlisted noun that takes "who" is a person, which no other phrase would know.
    persons = {
        name.split()[1] for found in names for name in found if re.match(r"the \w+ who ", name)
    }
    others = [
        "person" if noun in persons and _is_human(grid, noun) is None else noun
        for noun in nouns
        if noun not in ("one", grid.noun)
    ]
    if not grid.row:
        called = [column for bare in _BARE for column, name in best if name == bare]
        kinds = [topic(column) for column in [*called, leading][:1] if column]
        return [*others, *(kind for kind in kinds if kind.split()[-1] not in _SORTS), "one"][
            0
        ], "is"
    people = any(_of_a_person(grid, *named) for named in best) and holds_people(grid)
    lines = sum(_head(*named) == grid.noun for named in best)
    if is_person(grid.noun) or (not people and (2 * lines > len(best) if best else not leading)):
        return grid.noun, "is"
    if people or leading:
        others = [*(filter(is_person, others) if people else others), "person"]
    return [*others, "one"][0], f"is {preposition(grid)}"


def recast(grid: Grid, names: Sequence[list[str]], noun: str) -> list[list[str]]:
    """Each column's names that suit the noun, or failing that, others reworded to suit it."""
    person = bool(grid.row) or None if noun == "one" else _is_human(grid, noun)
    if person is None:
        return list(names)
    called = any("{}" in found for found in names)
    recast = []
    for column, found in zip(grid.columns, names, strict=True):
        owns = not person and topic_of(column).people and f"{{}}'s {noun}" in found
        misfits = [
            name
            for name in found
            if _of_a_person(grid, column, name) == (not person) or (owns and name == "{}")
        ]
        reworded = (
            _for_the_holder(grid, column, name, noun, called) if person else _owned(name, noun)
            for name in misfits
        )
        recast.append([*(name for name in found if name not in misfits), *filter(None, reworded)])
    return recast


def _owned(name: str, noun: str) -> str:
    return f"{name}'s {noun}" if name in _BARE else ""


def _for_the_holder(grid: Grid, column: Column, name: str, noun: str, called: bool) -> str:
    """'the person in the {} house'. `called` is whether some column has the people's names."""
    if name.startswith("{}'s"):
        return "{}" if topic_of(column).people == "names" and not called else ""
    if not name.startswith("the {}"):
        return ""
    return f"the {noun} {preposition(grid) if _head(column, name) == grid.noun else 'with'} {name}"


def _head(column: Column, name: str) -> str:
    """The noun that a name turns on."""
    if name in _BARE:
        return topic(column)
    return name.split()[-1 if re.match(r"(the )?\{\}", name) else 1]


def _of_a_person(grid: Grid, column: Column, name: str) -> bool | None:
    """None if the words do not tell."""
    head = _head(column, name)
    if name == "{}":
        return is_person(head) or None
    if name == "the {}":
        if head in ("position", "name"):  # the catcher, but also the Dynotis
            return None
        callings = 2 * sum(is_person(value.lower()) for value in column.values) > grid.size
        return bool(topic_of(column).people) or is_person(head) or callings
    human = None if head == "one" else _is_human(grid, head)
    return human if human is not None else " who " in name or None


def _is_human(grid: Grid, noun: str) -> bool | None:
    if is_person(noun):
        return True
    return False if noun == grid.noun or look_up(noun.split()[-1]).known else None
