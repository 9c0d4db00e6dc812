"""An adventure as the engine sees it: fixed data, already checked."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from workbench.cartridge import Edition
from workbench.ironquill.dice import Tape
from workbench.ironquill.rules import SIGNATURES

DEATH = "death"  # an ending's `when`, for the loss of the whole party


@dataclass(frozen=True)
class Condition:
    """A test on facts: flags, running clocks, and the actor's gear and Calling."""

    needs: frozenset[str] = frozenset()
    unless: frozenset[str] = frozenset()

    def holds(self, facts: Set[str]) -> bool:
        return self.needs <= facts and self.unless.isdisjoint(facts)


@dataclass(frozen=True)
class Passage:
    text: str
    when: Condition = Condition()


Prose = tuple[Passage, ...]


@dataclass(frozen=True)
class Effect:
    """What happens, in the order of these fields. An ending cuts it short."""

    text: Prose = ()
    strain: int = 0
    purse: int = 0
    takes: tuple[str, ...] = ()
    gives: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    start: tuple[str, ...] = ()
    tick: tuple[str, ...] = ()
    goto: str | None = None


@dataclass(frozen=True, eq=False)
class Consequence:
    """One entry of a menu: Strain, a tick, a clock started, or an item of the player's choice."""

    effect: Effect
    lose: bool = False


@dataclass(frozen=True, eq=False)
class Peril:
    """What makes a roll Deadly."""

    death: Prose
    rescued: Prose
    rescue: tuple[str, ...]  # items that can be spent to save a life


@dataclass(frozen=True, eq=False)
class Option:
    say: str
    also: tuple[str, ...]
    when: Condition
    refusal: Prose
    urgent: bool  # while it is open, only urgent options are offered
    idea: bool  # the player describes it and names the skill
    signature: str | None
    skills: tuple[str, ...]  # any one of them; none if there is no roll
    dc: int
    effect: Effect
    miss: Prose
    menu: tuple[Consequence, ...]
    peril: Peril | None


@dataclass(frozen=True, eq=False)
class Scene:
    id: str
    title: str
    place: str
    deadly: bool
    text: Prose
    enter: Effect
    options: tuple[Option, ...]
    scar: str
    next: str | None  # where a party that is all Broken comes round


class Pregen(NamedTuple):
    name: str
    short: str
    calling: str
    skills: tuple[int, ...]  # in the order of SKILLS
    gear: tuple[str, ...]
    purse: int = 0
    about: str = ""
    optional: bool = False  # not offered; asked for by name, and renamed by the player

    @property
    def signature(self) -> str:
        return SIGNATURES[self.calling]


@dataclass(frozen=True)
class Clock:
    name: str
    size: int
    running: bool  # from the start of the game
    full: Effect


@dataclass(frozen=True, eq=False)
class Ending:
    id: str
    when: str  # a flag that is set, a clock that is full, or DEATH
    wins: bool
    text: Prose


@dataclass(frozen=True)
class Bonus:
    points: int
    reason: str
    when: Condition


@dataclass(frozen=True, eq=False, repr=False)
class Adventure:
    edition: Edition
    title: str
    opening: Prose
    quest: Prose
    tape: Tape
    timer: str  # the clock that a MISS ticks where there is no menu
    pregens: tuple[Pregen, ...]
    clocks: tuple[Clock, ...]
    scenes: Mapping[str, Scene]
    endings: tuple[Ending, ...]
    base_score: int
    bonuses: tuple[Bonus, ...]

    @property
    def first_scene(self) -> Scene:
        return next(iter(self.scenes.values()))

    def effects(self) -> Iterator[Effect]:
        """Every effect that can set a flag, move gear or change a purse."""
        for scene in self.scenes.values():
            yield scene.enter
            yield from (option.effect for option in scene.options)
        yield from (clock.full for clock in self.clocks)

    @cached_property
    def flags(self) -> tuple[str, ...]:
        """In the order of the file, which is their order in a ledger."""
        return tuple(dict.fromkeys(flag for effect in self.effects() for flag in effect.sets))

    @cached_property
    def found_gear(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(item for effect in self.effects() for item in effect.gives))

    @cached_property
    def clock_index(self) -> Mapping[str, int]:
        return {clock.name: index for index, clock in enumerate(self.clocks)}

    @cached_property
    def death_prefix(self) -> str | None:
        """How a dead character's flag begins: "DROWNED_" if the ending by death is "drowned"."""
        ids = [ending.id for ending in self.endings if ending.when == DEATH]
        return f"{ids[0].upper().replace('-', '_')}_" if ids else None
