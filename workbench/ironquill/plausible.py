"""What no honest save can hold. Saves are unsigned, so a careful edit still passes."""

from collections.abc import Iterator

from workbench.ironquill.adventure import Adventure, Condition, Effect, Scene
from workbench.ironquill.rules import GEAR_SLOTS, SKILL_CAP
from workbench.ironquill.state import Member, State


def implausibilities(state: State) -> Iterator[str]:
    adventure = state.adventure
    past = _scenes_before(adventure, state.scene) | {state.scene}
    for member in state.party:
        yield from (f"{member.pregen.name} {fault}" for fault in _personal(state, member, past))
    yield from _flags(state, past)
    yield from _clocks(state)
    if sum(map(state.is_due, adventure.endings)) > 1:
        yield "the game has ended in two ways at once"
    if not state.ending and not state.standing():
        yield "nobody can act, yet the scene has not moved on"


def _personal(state: State, member: Member, past: set[Scene]) -> Iterator[str]:
    pregen = member.pregen
    gains = [now - was for now, was in zip(member.skills, pregen.skills, strict=True)]
    advances = 1 if state.ending and not member.dead else 0
    if min(gains) < 0 or sum(gains) > advances or max(member.skills) > SKILL_CAP:
        yield "has altered skills"
    options = [option for scene in past for option in scene.options]
    own = {*pregen.gear, *(item for option in options for item in option.effect.gives)}
    for item in member.gear:
        if item not in own:
            yield f'cannot be carrying "{item[:40]}"'
    if len(member.gear) > GEAR_SLOTS:
        yield f"carries more than {GEAR_SLOTS} items"
    change = member.purse - pregen.purse
    if change and not any(option.effect.purse * change > 0 for option in options):
        yield f"cannot have a purse of {member.purse}"
    if not set(member.scars) <= {scene.scar for scene in past}:
        yield "has a Scar from no scene played"
    if member.broken and not member.scars:
        yield "is Broken but has no Scar"
    if member.dead and not any(option.peril for option in options):
        yield "is dead before any Deadly scene"


def _flags(state: State, past: set[Scene]) -> Iterator[str]:
    """Flags are never cleared, so what set each one must still be in evidence."""
    adventure = state.adventure
    earlier = _scenes_before(adventure, state.scene)
    causes: list[tuple[Condition, Effect]] = [(Condition(), scene.enter) for scene in past]
    causes += [(Condition(), c.full) for c in adventure.clocks if state.is_full(c.name)]
    causes += [
        (option.when, option.effect)
        for scene in past
        for option in scene.options
        if scene in earlier or not option.effect.goto or state.ending
    ]
    unset = set(adventure.flags) - state.flags
    unstarted = {clock.name for clock in adventure.clocks if state.segments(clock.name) is None}
    earned = {
        flag
        for when, effect in causes
        if when.needs.isdisjoint(unset | unstarted) and unset.isdisjoint(effect.sets)
        for flag in effect.sets
    }
    if not state.flags <= earned:
        yield f"a flag is unknown, or cannot have been earned by scene {state.scene.id}"


def _clocks(state: State) -> Iterator[str]:
    for clock in state.adventure.clocks:
        filled = state.segments(clock.name)
        least = min(_least_ticks(state.adventure, clock.name).get(state.scene, 0), clock.size)
        if state.ending and state.ending.when != clock.name:
            # The ending may have come on entering the scene, before this clock's turn to tick.
            least -= state.scene.enter.tick.count(clock.name)
        if filled is None and clock.running:
            yield f"the {clock.name} clock is missing"
        elif (filled or 0) < least:
            yield f"the {clock.name} clock must be at {least} or more by scene {state.scene.id}"


def _exits(adventure: Adventure, scene: Scene) -> set[Scene]:
    ids = {scene.next, *(option.effect.goto for option in scene.options)}
    return {adventure.scenes[id] for id in ids if id}


def _scenes_before(adventure: Adventure, scene: Scene) -> set[Scene]:
    """Those that lead to the scene, which is among them only if play can return to it."""
    exits = {other: _exits(adventure, other) for other in adventure.scenes.values()}
    found: set[Scene] = set()
    frontier = {scene}
    while frontier := {s for s in exits if s not in found and exits[s] & frontier}:
        found |= frontier
    return found


def _least_ticks(adventure: Adventure, clock: str) -> dict[Scene, int]:
    """For each scene, the fewest entry ticks on any way to it."""
    first = adventure.first_scene
    least = {first: first.enter.tick.count(clock)}
    waiting = [first]
    for scene in waiting:
        for target in _exits(adventure, scene):
            ticks = least[scene] + target.enter.tick.count(clock)
            if ticks < least.get(target, ticks + 1):
                least[target] = ticks
                waiting.append(target)
    return least
