"""Lists of anything: "A, B and C", "either A or B", "neither A nor B"."""

from workbench.english.claims import Group, Join
from workbench.english.sentence import rule

_JOINS: dict[str, Join] = {
    "{unmarked} ,? and {one}": "and",
    "both {some} and {one}": "and",
    "{unmarked} ,? or {one}": "or",
    "either? {unmarked} ,? or {one} ,? or both": "or",
    "either {some} ,? or {one}": "either",
    "either? {unmarked} ,? or {one} ,? but not both": "exactly one",
    "neither {some} ,? nor {one}": "neither",
}
_CHAINS: dict[str, Join] = {
    "either {one} ,? or {one} ,? or {one}": "either",
    "neither {one} ,? nor {one} ,? nor {one}": "neither",
}


def _list_of(item: str) -> str:
    rule(f"{item}_list", f"<{item}>")(lambda _, only: (only,))
    rule(f"{item}_list", f"<{item}> , <{item}_list>")(lambda _, first, rest: (first, *rest))
    return f"<{item}_list>"


def groups_of(item: str, short: str | None = None) -> None:
    """Define the phrase <ITEM_group>, which means a Group of what the items mean.

    Where items can hold lists of their own, the parses of a long list multiply. So after a comma,
    and with no "either" to mark the list, only the `short` kind of item is taken.
    """
    one, some = f"<{item}>", _list_of(item)
    unmarked = f"<{item}_run>" if short else some
    if short:
        rule(f"{item}_run", one)(lambda _, only: (only,))
        rule(f"{item}_run", f"{one} , {_list_of(short)}")(lambda _, first, rest: (first, *rest))
    for pattern, join in _JOINS.items():
        define = rule(f"{item}_group", pattern.format(one=one, some=some, unmarked=unmarked))
        define(lambda _, first, last, join=join: Group(join, (*first, last)))
    for pattern, join in _CHAINS.items():
        define = rule(f"{item}_group", pattern.format(one=one))
        define(lambda _, *members, join=join: Group(join, members))
