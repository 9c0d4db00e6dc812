"""Lists of anything: "A, B and C", "either A or B", "neither A nor B"."""

from workbench.english.claims import Group, Join
from workbench.english.sentence import rule

_JOINS: dict[str, Join] = {
    "{some} ,? and {one}": "and",
    "both {some} and {one}": "and",
    "{some} ,? or {one}": "or",
    "either? {some} ,? or {one} ,? or both": "or",
    "either {some} ,? or {one}": "either",
    "either? {some} ,? or {one} ,? but not both": "exactly one",
    "neither {some} ,? nor {one}": "neither",
}
_CHAINS: dict[str, Join] = {
    "either {one} ,? or {one} ,? or {one}": "either",
    "neither {one} ,? nor {one} ,? nor {one}": "neither",
}


def groups_of(item: str) -> None:
    """Define the phrase <ITEM_group>, which means a Group of what the items mean."""
    one, some = f"<{item}>", f"<{item}_list>"
    rule(f"{item}_list", one)(lambda _, only: (only,))
    rule(f"{item}_list", f"{one} , {some}")(lambda _, first, rest: (first, *rest))
    for pattern, join in _JOINS.items():
        define = rule(f"{item}_group", pattern.format(one=one, some=some))
        define(lambda _, first, last, join=join: Group(join, (*first, last)))
    for pattern, join in _CHAINS.items():
        define = rule(f"{item}_group", pattern.format(one=one))
        define(lambda _, *members, join=join: Group(join, members))
