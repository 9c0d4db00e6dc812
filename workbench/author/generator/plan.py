"""A run of puzzles: which size, grade and theme each place in it has."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import lcm
from typing import TypeVar

from workbench.author.generator.kinds import EVERY_KIND, Kinds
from workbench.author.generator.recipe import ANY, STARTER, Recipe, completing, themed
from workbench.author.themes import DEFAULT, GROUPS, Theme, group, load_theme
from workbench.errors import Unreadable
from workbench.puzzle import Puzzle

T = TypeVar("T")
Choice = str | os.PathLike[str] | Iterable[str | os.PathLike[str]] | None
MOST_HERRINGS = 100


@dataclass(frozen=True)
class Plan:
    """Nothing here depends on how long the run is, so it can be begun anywhere, or extended."""

    recipes: tuple[tuple[Recipe, ...], ...]  # for each theme, one for each size and grade
    each: int = 1  # how many puzzles in a row have one size and grade
    anywhere: bool = False  # the seed chooses the first theme, as the themes were not listed

    def recipe(self, first_seed: int, index: int) -> Recipe:
        stages = self.recipes[(index + first_seed * self.anywhere) % len(self.recipes)]
        stage = index // self.each
        if self.each == 1 and len(self.recipes) > 1:
            # Or else two themes and two grades would keep step, and one theme always be easy.
            period = lcm(len(self.recipes), len(stages))
            stage += index // period * (period < len(self.recipes) * len(stages))
        return stages[stage % len(stages)]

    def apply(self, job: Callable[[Recipe, int, int], T], first_seed: int, index: int) -> T:
        return job(self.recipe(first_seed, index), first_seed, index)


def plan(
    size: Choice = None,
    grade: Choice = None,
    theme: Choice = None,
    *,
    each: int = 1,
    kinds: Kinds = EVERY_KIND,
    herrings: int = 0,
) -> Plan:
    """Every theme that is named must suit every size and grade; a group gives those that do."""
    grades, recipes = _grades(grade), {}
    names = items(theme) or ["children" if grades == [STARTER] else DEFAULT]
    stages = list(product(_or_default(items(size)), grades))

    def staged(source: Theme) -> list[Recipe]:
        return [themed(*stage, source, kinds, herrings) for stage in stages]

    _check_numbers(each, herrings)
    for name in dict.fromkeys(names):
        for suited in _suited(name, staged) if name in GROUPS else [staged(load_theme(name))]:
            recipes[suited[0].source] = suited
    shared = (tuple(replace(r, among=len(recipes)) for r in rs) for rs in recipes.values())
    return Plan(tuple(shared), each, anywhere=not set(names).isdisjoint(GROUPS))


def draft_plan(
    draft: Puzzle,
    grade: Choice = None,
    text: str = "",
    *,
    each: int = 1,
    kinds: Kinds = EVERY_KIND,
    herrings: int = 0,
) -> Plan:
    _check_numbers(each, herrings)
    recipes = (completing(draft, one, text, kinds, herrings) for one in _grades(grade))
    return Plan((tuple(recipes),), each)


def items(choice: Choice) -> list[str]:
    """Each thing in a list, or between commas. A file's name may have a comma of its own."""
    given = [choice] if isinstance(choice, str | os.PathLike) else choice or ()
    texts = (os.fspath(each) for each in given)
    return [
        part
        for text in texts
        for part in ([text] if os.path.lexists(text) else map(str.strip, text.split(",")))
    ]


def _or_default(given: Sequence[str]) -> list[str | None]:
    return [*given] or [None]


def _grades(grade: Choice) -> list[str | None]:
    grades = [name.lower() for name in items(grade)]
    if ANY in grades and set(grades) != {ANY}:
        raise Unreadable('the grade "any" leaves a whole run ungraded; give it alone')
    return _or_default(grades)


def _check_numbers(each: int, herrings: int) -> None:
    if each < 1:
        raise Unreadable(f"each is {each}, and has to be 1 or more")
    if not 0 <= herrings <= MOST_HERRINGS:
        raise Unreadable(f"{herrings} red herrings are out of range: from 0 to {MOST_HERRINGS}")


def _suited(name: str, staged: Callable[[Theme], list[Recipe]]) -> list[list[Recipe]]:
    suited, refusals = [], []
    for theme in group(name):
        try:
            suited.append(staged(theme))
        except Unreadable as refusal:
            refusals.append(refusal)
    if not suited:
        raise refusals[0]
    return suited
