"""The first half of a reading: how a set of remarks is put together."""

from itertools import pairwise

from workbench.deduce.ladder.roles import Roles
from workbench.deduce.ladder.voice import agreeing, remarks
from workbench.deduce.ladder.web import Link
from workbench.text import listed

_MOST_JOINTS = 2
_MOST_NUMBERS = 6


def outline(roles: Roles, room: int) -> list[str]:
    """Chains and bundles, then the other remarks one by one if there is `room`, else in brief."""
    web = roles.web
    sentences = []
    chain = web.longest_chain(web.numbers)
    if len(chain) > 1:
        sentences.append(_chain(roles, chain))
    if bundle := _bundle(roles):
        sentences.append(bundle)
    untold = [number for number in web.numbers if number not in roles.told]
    if len(untold) + len(sentences) > room:
        chain = web.longest_chain(untold)
        if len(chain) > 1 and len(sentences) < 2:
            sentences.append(_chain(roles, chain))
        return sentences + _in_brief(roles)
    clauses = [roles.role(number) for number in web.in_working_order(untold, roles.told)]
    sentences += [", and ".join(clauses[at : at + 2]) for at in range(0, len(clauses), 2)]
    return sentences + _competition(roles)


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
    if len(joints) + bool(ties) > _MOST_JOINTS:
        joints = [
            "what each shares with another" if ties else "what each shares with the one after"
        ]
    if ties:
        joints.append(f"the pairing{'s' * (len(ties) > 1)} in {remarks(ties)}")
    return f"{sentence}, joined by {listed(joints)}" if joints else sentence


def _bundle(roles: Roles) -> str:
    """The largest group of values that two or more remarks, not yet told of, put on one line."""
    web, voice = roles.web, roles.voice
    routes = max(map(web.tied, web.speakers), key=len, default={})
    numbers = sorted({number for route in routes.values() for number in route})
    if len(numbers) < 2 or set(numbers) <= set(roles.told):
        return ""
    roles.note(numbers)
    columns = sorted(value.column for value in routes)
    things = listed(map(voice.a_thing, columns))
    if len(columns) > _MOST_NUMBERS:
        things = f"{voice.count(len(columns))} values"
    return voice.vary(
        "bundle",
        f"{remarks(numbers)} overlap, and between them give {things} to the same {voice.noun}",
        f"{remarks(numbers)} all describe the same {voice.noun}, which needs room for {things}".replace(
            " all ", " all " if numbers[2:] else " both ", 1
        ),
    )


def _in_brief(roles: Roles) -> list[str]:
    """Where a large set touches what is settled, and where most of its other remarks meet."""
    web, voice = roles.web, roles.voice
    sentences = []
    untold = [number for number in web.numbers if number not in roles.told]
    footholds = [n for n in untold if len(web.open_values(n)) == 1 and not web.measured]
    if footholds:
        some = footholds[:_MOST_NUMBERS]
        restricts = "each restrict" if some[1:] else "restricts"
        sentences.append(f"{remarks(some)} {restricts} a single open value, so start there")
    strays = {value: [n for n in numbers if n in untold] for value, numbers in web.speakers.items()}
    hub = max(
        strays, key=lambda value: (len(strays[value]), len(web.speakers[value])), default=None
    )
    if hub and strays[hub] and len(meeting := web.speakers[hub][:_MOST_NUMBERS]) > 1:
        sentences.append(
            voice.vary(
                "hub",
                f"{remarks(meeting)} all turn on the same {voice.thing(hub.column)}",
                f"the same {voice.thing(hub.column)} comes up in {remarks(meeting)}",
            ).replace(" all turn", " all turn" if meeting[2:] else " both turn", 1)
        )
    return sentences


def _competition(roles: Roles) -> list[str]:
    """A remark that shares no value with the others can still take up room that they need."""
    web, voice = roles.web, roles.voice
    for number in reversed(roles.told):
        values = web.open_values(number)
        if any(len(web.speakers[value]) > 1 for value in values):
            continue
        theirs = {value.column for value in web.speakers if value not in values}
        for column in sorted(theirs.intersection(value.column for value in values)):
            who = f"remark {number} shares no open value with the others"
            if len(web.numbers) == 2:
                who = "they share no open value"
            return [f"{who}, but the {voice.things(column)} compete for the same {voice.nouns}"]
    return []
