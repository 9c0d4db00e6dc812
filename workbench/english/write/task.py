"""The sentence that tells a player what to find."""

from workbench.catalogue import Catalogue, shipped
from workbench.english.write import headings
from workbench.english.write.phrasing import Phrasing
from workbench.puzzle import Grid
from workbench.text import listed


def used_once(grid: Grid, words: Catalogue | None = None) -> list[str]:
    """The usual rule, if it holds. Where values repeat or go unused, the conventions say how."""
    return [] if any(c.uses for c in grid.columns) else [(words or shipped("en")).say("rules.once")]


def task(grid: Grid) -> str:
    """Either "Find each passenger's fare" or "Find the name and pet for each house"."""
    phrasing, sought = Phrasing(grid), listed(headings.topic(grid.columns[c]) for c in grid.sought)
    if grid.row:
        each, is_owner = grid.noun, phrasing.stands == "is"
    else:
        each = headings.topic(grid.columns[0])
        is_owner = each == phrasing.noun
    return f"Find each {each}'s {sought}." if is_owner else f"Find the {sought} for each {each}."
