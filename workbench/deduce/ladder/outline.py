"""The first half of a reading: how a set of remarks is put together."""

from collections import Counter
from itertools import pairwise

from workbench.deduce.ladder.roles import Roles
from workbench.deduce.ladder.voice import agreeing, remarks, with_another
from workbench.deduce.ladder.web import Link
from workbench.text import listed

_MOST_JOINTS = 2
_MOST_LISTED = 5


def outline(roles: Roles, room: int) -> list[str]:
    """A chain and a bundle; then the other remarks, one by one if there is `room` for that."""
    web = roles.web
    chained = len(web.chain) > 1 and not _stale(roles, [link.remark for link in web.chain])
    sentences = [_chain(roles, web.chain)] if chained else []
    if bundle := _bundle(roles):
        sentences.append(bundle)
    untold = [number for number in web.numbers if number not in roles.told]
    # To tell of two remarks a second time would take more words than it is worth.
    if len(untold) + len(sentences) > room or len(roles.board.used.intersection(untold)) > 1:
        joins = _joins(roles, room - len(sentences))
        sentences += [*joins, *_footholds(roles, untold)]
        return sentences or _competition(roles) or [f"take {remarks(web.numbers)} together"]
    clauses = [roles.role(number) for number in web.in_working_order(untold, roles.told)]
    sentences += [", and ".join(clauses[at : at + 2]) for at in range(0, len(clauses), 2)]
    return sentences + _competition(roles)


def _stale(roles: Roles, numbers: list[int]) -> bool:
    """Whether this part of a large set has served already in the same step."""
    return len(roles.web.numbers) > _MOST_LISTED and roles.board.used.issuperset(numbers)


def _chain(roles: Roles, chain: list[Link]) -> str:
    voice = roles.voice
    numbers = list(dict.fromkeys(link.remark for link in chain))
    span = f"{voice.count(len(chain) + 1)} different {voice.nouns}"
    rigid = " at fixed distances" * all(link.claim.kind == "offset" for link in chain)
    sentence = f"{agreeing(numbers, 'chain')} {span} {voice.direction(chain[0].claim.scale)}{rigid}"
    joints, ties = [], list[int]()
    for before, after in pairwise(chain):
        end, start = before.claim.values[1], after.claim.values[0]
        ties += roles.web.tied(end)[start]
        if end == start and before.remark != after.remark:
            joints.append(roles.shared(end, [before.remark, after.remark]))
    ties = [number for number in dict.fromkeys(ties) if number not in numbers]
    roles.note([*numbers, *ties])
    if len(joints) > _MOST_JOINTS or (ties and joints):
        joints = ["the values that they share"]
    if ties:
        joints.append(f"the pairing{'s' * (len(ties) > 1)} from {remarks(ties)}")
    return f"{sentence}, joined by {listed(joints)}" if joints else sentence


def _bundle(roles: Roles) -> str:
    """The largest group of values that two or more remarks tie to one line."""
    web, voice = roles.web, roles.voice
    routes = max(map(web.tied, web.speakers), key=len, default={})
    numbers = sorted({number for route in routes.values() for number in route})
    if len(numbers) < 2 or set(numbers) <= set(roles.told) or _stale(roles, numbers):
        return ""
    roles.note(numbers)
    things = listed(voice.a_thing(value.column) for value in sorted(routes, key=lambda v: v.column))
    if len(routes) > _MOST_LISTED:
        things = f"{voice.count(len(routes))} values"
    every = "all" if numbers[2:] else "both"
    return voice.vary(
        "bundle",
        f"{remarks(numbers)} overlap, and between them give {things} to the same {voice.noun}",
        f"{remarks(numbers)} {every} describe the same {voice.noun}, which needs {things}",
    )


def _joins(roles: Roles, most: int) -> list[str]:
    """The open values that most remarks share, other than those already told of."""
    joins = [
        (numbers[:_MOST_LISTED], value.column)
        for value, numbers in roles.web.speakers.items()
        if len(numbers) > 1
        and not set(numbers) <= set(roles.told)
        and not set(numbers) <= roles.board.used
    ]
    joins = sorted(joins, key=lambda join: -len(join[0]))[:most]
    things = with_another(roles.voice.a_thing(column) for _, column in joins)
    clauses = [f"{remarks(j[0])} share {thing}" for j, thing in zip(joins, things, strict=True)]
    return ["; ".join(clauses)] if clauses else []


def _footholds(roles: Roles, numbers: list[int]) -> list[str]:
    """The remarks that can be pencilled in without any other."""
    web = roles.web
    alone = [number for number in numbers if len(web.open_values(number)) == 1]
    if web.measured or not alone:
        return []
    some = alone[:_MOST_LISTED]
    each, them = ("each have", "them") if some[1:] else ("has", "it")
    return [f"{remarks(some)} {each} only one value open, so cross out from {them} at once"]


def _competition(roles: Roles) -> list[str]:
    """Remarks that share no value and weigh no number can only be taking up each other's room."""
    web, voice = roles.web, roles.voice
    columns = Counter(c for n in web.numbers for c in {v.column for v in web.open_values(n)})
    contested = sorted(column for column, speakers in columns.items() if speakers > 1)
    if web.measured or not contested or any(numbers[1:] for numbers in web.speakers.values()):
        return []
    things = listed(map(voice.things, contested[:_MOST_JOINTS]))
    who = f"{remarks(web.numbers)} share no open value"
    return [f"{who}, but their {things} compete for the same {voice.nouns}"]
