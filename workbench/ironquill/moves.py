"""What a player can do, and which of it is legal now. `actor` is a place in the party."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from workbench.ironquill.adventure import Consequence, Effect, Option, Peril, Pregen
from workbench.ironquill.rules import BULWARK, GEAR_SLOTS, RALLY, SKILL_CAP, SKILLS
from workbench.ironquill.state import Dying, Member, Missed, Owing, Prompt, State


@dataclass(frozen=True)
class Begin:
    party: tuple[Pregen, ...]


@dataclass(frozen=True)
class Act:
    actor: int
    option: Option
    skill: str | None


@dataclass(frozen=True)
class Hearten:
    """Rally, to clear 1 Strain."""

    actor: int
    target: int


@dataclass(frozen=True)
class Reroll:
    """Rally, straight after a MISS."""

    actor: int


@dataclass(frozen=True)
class Rescue:
    """Save a life by spending the item, or with no item by Bulwark."""

    actor: int
    item: str | None


@dataclass(frozen=True)
class Decline:
    """Take no reroll, or no rescue."""

    actor: int


@dataclass(frozen=True)
class Pay:
    actor: int
    consequence: Consequence
    item: str | None = None


@dataclass(frozen=True)
class Shield:
    """Bulwark, in place of a consequence that would cost Strain."""

    actor: int


@dataclass(frozen=True)
class Advance:
    actor: int
    skill: str | None


Move = Begin | Act | Hearten | Reroll | Rescue | Decline | Pay | Shield | Advance


def legal_moves(state: State) -> list[Move]:
    """Every move on offer, in the order in which they are numbered."""
    if not state.party:
        offered = [pregen for pregen in state.adventure.pregens if not pregen.optional]
        return [Begin(party) for size in (1, 2) for party in combinations(offered, size)]
    if state.ending:
        return list(_advances(state))
    if state.prompt:
        return answers(state, state.prompt)
    return _actions(state)


def answers(state: State, prompt: Prompt) -> list[Move]:
    """There is always at least one."""
    match prompt:
        case Missed(actor):
            return [*map(Reroll, _users(state, RALLY)), Decline(actor)]
        case Dying(actor, peril):
            return [*rescues(state, peril), Decline(actor)]
        case Owing(actor):
            if costs := list(_costs(state, prompt)):
                return costs
            return [Pay(actor, Consequence(Effect(tick=(state.adventure.timer,))))]


def rescues(state: State, peril: Peril) -> list[Rescue]:
    """Who could save a character who missed this Deadly roll, and with what."""
    shields = [Rescue(warden, None) for warden in _users(state, BULWARK)]
    held = [(index, item) for index in state.standing() for item in state.party[index].gear]
    return shields + [Rescue(index, item) for index, item in held if item in peril.rescue]


def roll_of(state: State, move: Move) -> tuple[int, int] | None:
    """The roller's rating and the DC, if the move rolls the die."""
    roll = state.prompt if isinstance(move, Reroll) else move
    if isinstance(roll, Act | Missed) and roll.skill:
        return state.party[roll.actor].rating(roll.skill), roll.option.dc
    return None


def _users(state: State, signature: str) -> list[int]:
    return [index for index, member in enumerate(state.party) if member.can_use(signature)]


def _actions(state: State) -> list[Move]:
    acts: list[Act] = []
    for actor in state.standing():
        facts = state.facts(actor)
        for option in state.scene.options:
            if option.when.holds(facts) and _is_able(state.party[actor], option):
                acts += [Act(actor, option, skill) for skill in option.skills or (None,)]
    strained = [index for index in state.standing() if state.party[index].strain]
    rallies = [Hearten(herald, target) for herald in _users(state, RALLY) for target in strained]
    return [*([act for act in acts if act.option.urgent] or acts), *rallies]


def _is_able(member: Member, option: Option) -> bool:
    effect = option.effect
    if option.signature and not member.can_use(option.signature):
        return False
    return (
        member.purse + effect.purse >= 0
        and all(item in member.gear for item in effect.takes)
        and len({*member.gear, *effect.gives}) - len(effect.takes) <= GEAR_SLOTS
    )


def _costs(state: State, owing: Owing) -> Iterator[Move]:
    """The entries of the menu that would cost something.

    Strain stays on offer after a rescue by Bulwark: the Warden has already paid to cancel it.
    """
    member = state.party[owing.actor]
    harm = 0
    for consequence in owing.menu:
        effect = consequence.effect
        strain = 0 if member.broken else effect.strain
        harm = max(harm, strain)
        if consequence.lose:
            yield from (Pay(owing.actor, consequence, item) for item in member.gear)
        elif (
            strain
            or any(state.segments(clock) is None for clock in effect.start)
            or any(not state.is_full(clock) for clock in effect.tick)
        ):
            yield Pay(owing.actor, consequence)
    # Bulwark costs 1 Strain, so a Warden gains nothing by turning it on 1 of their own.
    wardens = [] if owing.shielded else _users(state, BULWARK)
    yield from (Shield(w) for w in wardens if harm > (1 if w == owing.actor else 0))


def _advances(state: State) -> Iterator[Move]:
    for actor in state.advancing[:1]:
        member = state.party[actor]
        yield from (Advance(actor, skill) for skill in SKILLS if member.rating(skill) < SKILL_CAP)
        yield Advance(actor, None)
