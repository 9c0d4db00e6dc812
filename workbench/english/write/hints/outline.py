"""The first half of a reading: how a set of remarks is put together."""

from collections import Counter, defaultdict
from itertools import pairwise

from workbench.english.write.hints.roles import Roles
from workbench.english.write.hints.words import agreeing, remarks, with_another
from workbench.puzzle import clues
from workbench.puzzle.clue_graph import Link
from workbench.puzzle.formula import Pos
from workbench.text import listed

_MOST_JOINTS = 2
_MOST_LISTED = 5


def outline(roles: Roles, pivot: Pos | None) -> list[str]:
    """What joins the remarks, and which to start on. What each says, the player can read.

    `pivot` is the value that the reading goes on to follow, which need not be pointed out twice.
    """
    graph = roles.graph
    chained = len(graph.chain) > 1 and not _stale(roles, [link.remark for link in graph.chain])
    sentences = list(filter(None, [_chain(roles, graph.chain) if chained else "", _bundle(roles)]))
    untold = [number for number in graph.numbers if number not in roles.told]
    sentences += _joins(roles, pivot, _MOST_JOINTS - bool(sentences))
    sentences = sentences or _competition(roles) or [f"take {remarks(graph.numbers)} together"]
    return sentences + (_footholds(roles, untold) or _choice(roles))


def _stale(roles: Roles, numbers: list[int]) -> bool:
    """Whether this part of a large set has served already in the same step."""
    return len(roles.graph.numbers) > _MOST_LISTED and roles.progress.used.issuperset(numbers)


def _chain(roles: Roles, chain: list[Link]) -> str:
    words = roles.words
    numbers = list(dict.fromkeys(link.remark for link in chain))
    span = f"{words.count(len(chain) + 1)} different {words.nouns}"
    rigid = " at fixed distances" * all(isinstance(link.clue, clues.Offset) for link in chain)
    sentence = (
        f"{agreeing(numbers, 'chain')} {span} {words.direction(chain[0].clue.axis.column)}{rigid}"
    )
    joints, ties = [], list[int]()
    for before, after in pairwise(chain):
        end, start = before.high, after.low
        ties += roles.graph.tied(end)[start]
        if end == start and before.remark != after.remark:
            joints.append(roles.shared(end, [before.remark, after.remark]))
    ties = [number for number in dict.fromkeys(ties) if number not in numbers]
    roles.told.update(numbers, ties)
    if len(joints) > _MOST_JOINTS or (ties and joints):
        joints = ["the values that they share"]
    if ties:
        joints.append(f"the pairing{'s' * (len(ties) > 1)} from {remarks(ties)}")
    return f"{sentence}, joined by {listed(joints)}" if joints else sentence


def _bundle(roles: Roles) -> str:
    """The largest group of values that two or more remarks tie to one line."""
    graph, words = roles.graph, roles.words
    routes = max(map(graph.tied, graph.speakers), key=len, default={})
    numbers = sorted({number for route in routes.values() for number in route})
    if len(numbers) < 2 or set(numbers) <= roles.told or _stale(roles, numbers):
        return ""
    roles.told.update(numbers)
    things = listed(words.a_thing(value.column) for value in sorted(routes, key=lambda v: v.column))
    if len(routes) > _MOST_LISTED:
        things = f"{words.count(len(routes))} values"
    every = "all" if numbers[2:] else "both"
    return words.vary(
        "bundle",
        f"{remarks(numbers)} overlap, and between them give {things} to the same {words.noun}",
        f"{remarks(numbers)} {every} describe the same {words.noun}, which needs {things}",
    )


def _joins(roles: Roles, pivot: Pos | None, most: int) -> list[str]:
    """The open values that most remarks share, other than those already told of."""
    joins = [
        (numbers[:_MOST_LISTED], value.column)
        for value, numbers in roles.graph.speakers.items()
        if len(numbers) > 1
        and value != pivot
        and not set(numbers) <= roles.told
        and not set(numbers) <= roles.progress.used
    ]
    joins = sorted(joins, key=lambda join: -len(join[0]))[:most]
    shared: dict[str, list[str]] = defaultdict(list)
    for numbers, column in joins:
        shared[remarks(numbers)].append(roles.words.a_thing(column))
    clauses = [f"{who} share {listed(with_another(things))}" for who, things in shared.items()]
    return ["; ".join(clauses)] if clauses else []


def _footholds(roles: Roles, numbers: list[int]) -> list[str]:
    """The remarks that can be pencilled in without any other."""
    graph = roles.graph
    alone = [number for number in numbers if len(graph.open_values(number)) == 1]
    if graph.measured or not alone:
        return []
    some = alone[:_MOST_LISTED]
    each, them = ("each have", "them") if some[1:] else ("has", "it")
    return [f"{remarks(some)} {each} only one value open, so cross out from {them} at once"]


def _choice(roles: Roles) -> list[str]:
    """The remark with fewest cases, which is where to split the work."""
    choices = [
        (len(clue.cases), number)
        for number, clue in roles.graph.said
        if clue.cases and not isinstance(clue, clues.Among)
        if not roles.is_conditional(number) and number not in roles.progress.used
    ]
    if not choices:
        return []
    cases, number = min(choices)
    return [f"remark {number} offers {roles.words.count(cases)} cases, so take each in turn"]


def _competition(roles: Roles) -> list[str]:
    """Remarks that share no value and weigh no number can only be taking up each other's room."""
    graph, words = roles.graph, roles.words
    columns = Counter(c for n in graph.numbers for c in {v.column for v in graph.open_values(n)})
    contested = sorted(column for column, speakers in columns.items() if speakers > 1)
    if graph.measured or not contested or any(numbers[1:] for numbers in graph.speakers.values()):
        return []
    things = listed(map(words.things, contested[:_MOST_JOINTS]))
    who = f"{remarks(graph.numbers)} share no open value"
    return [f"{who}, but their {things} compete for the same {words.nouns}"]
