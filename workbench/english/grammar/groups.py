"""Lists of anything: "A, B and C", "either A or B", "neither A nor B"."""

from workbench.english.claims import Group, Join
from workbench.english.sentence import rule

_JOINS: dict[str, Join] = {
    "{all} ,? and {one}": "and",
    "both {one} and {one}": "and",
    "{some} ,? or {one}": "or",
    "either? {some} ,? or {one} ,? or both": "or",
    "either {some} ,? or {one}": "either",
    "either? {some} ,? or {one} ,? but not both": "exactly one",
    "either? {some} ,? or {one} .? ( but? not both )": "exactly one",
    "neither {some} ,? nor {one}": "neither",
}
_CHAINS: dict[str, Join] = {
    "either {one} ,? or {one} ,? or {one}": "either",
    "neither {one} ,? nor {one} ,? nor {one}": "neither",
}


def groups_of(item: str, long: bool = True) -> None:
    """Define the phrase <ITEM_group>, which means a Group of what the items mean.

    Where items can hold lists of their own, the parses of a long list multiply. Unless it may be
    `long`, "and" joins only two.
    """
    one, some, only = f"<{item}>", f"<{item}_list>", f"<{item}_alone>"
    for phrase in (some, only):
        rule(phrase[1:-1], one)(lambda _, member: (member,))
    rule(some[1:-1], f"{one} , {some}")(lambda _, first, rest: (first, *rest))
    for pattern, join in _JOINS.items():
        spelt = pattern.format(one=one, some=some, all=some if long else only)
        define = rule(f"{item}_group", spelt.replace(f"both {one}", f"both {only}"))
        define(lambda _, first, last, join=join: Group(join, (*first, last)))
    for pattern, join in _CHAINS.items():
        define = rule(f"{item}_group", pattern.format(one=one))
        define(lambda _, *members, join=join: Group(join, members))
