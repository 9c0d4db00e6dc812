"""Where a game stands. States are immutable and hashable, so that the audit can list them."""

from typing import NamedTuple

from workbench.ironquill.adventure import (
    DEATH,
    Adventure,
    Consequence,
    Ending,
    Option,
    Peril,
    Pregen,
    Prose,
    Scene,
)
from workbench.ironquill.dice import Dice
from workbench.ironquill.rules import BREAKING_STRAIN, SKILLS


class Member(NamedTuple):
    """A player character."""

    pregen: Pregen
    skills: tuple[int, ...]
    gear: tuple[str, ...]
    purse: int
    strain: int = 0
    scars: tuple[str, ...] = ()
    ready: bool = True  # the signature move is unspent in this scene
    dead: bool = False

    @classmethod
    def of(cls, pregen: Pregen) -> "Member":
        return cls(pregen, pregen.skills, pregen.gear, pregen.purse)

    @property
    def broken(self) -> bool:
        return self.strain == BREAKING_STRAIN

    @property
    def standing(self) -> bool:
        return not (self.dead or self.broken)

    @property
    def losses(self) -> int:
        return len(set(self.pregen.gear) - set(self.gear))

    def rating(self, skill: str) -> int:
        return self.skills[SKILLS.index(skill)]

    def can_use(self, signature: str) -> bool:
        return self.ready and self.standing and self.pregen.signature == signature


class Missed(NamedTuple):
    """A roll has missed, and a Herald could call for another."""

    actor: int
    option: Option
    skill: str


class Dying(NamedTuple):
    """A Deadly roll has missed, and someone could come to the rescue."""

    actor: int
    peril: Peril
    menu: tuple[Consequence, ...]


class Owing(NamedTuple):
    """The cost of a MISS has yet to be chosen."""

    actor: int
    menu: tuple[Consequence, ...]
    shielded: bool = False  # Bulwark cancels any Strain


# The questions that can follow a MISS, in the order in which they are asked.
Prompt = Missed | Dying | Owing


class State(NamedTuple):
    adventure: Adventure
    dice: Dice
    scene: Scene
    clocks: tuple[int | None, ...]  # None until a clock is started
    party: tuple[Member, ...] = ()  # empty until the characters are chosen
    flags: frozenset[str] = frozenset()
    turn: int = 1
    rolls: int = 0
    prompt: Prompt | None = None
    ending: Ending | None = None
    advancing: tuple[int, ...] = ()  # survivors who have yet to choose a skill

    @classmethod
    def fresh(cls, adventure: Adventure, dice: Dice) -> "State":
        clocks = tuple(0 if clock.running else None for clock in adventure.clocks)
        return cls(adventure, dice, adventure.first_scene, clocks)

    def segments(self, clock: str) -> int | None:
        return self.clocks[self.adventure.clock_index[clock]]

    def is_full(self, clock: str) -> bool:
        index = self.adventure.clock_index[clock]
        return self.clocks[index] == self.adventure.clocks[index].size

    def standing(self) -> list[int]:
        return [index for index, member in enumerate(self.party) if member.standing]

    def facts(self, actor: int | None = None) -> set[str]:
        """What conditions can test. With no actor, the gear and Callings of all who live."""
        facts = set(self.flags)
        for clock, segments in zip(self.adventure.clocks, self.clocks, strict=True):
            if segments is not None and segments < clock.size:
                facts.add(clock.name)
        for index, member in enumerate(self.party):
            if index == actor or (actor is None and not member.dead):
                facts.update(member.gear, [member.pregen.calling])
        return facts

    def told(self, prose: Prose, actor: int | None = None) -> tuple[str, ...]:
        """The paragraphs of the prose that apply now."""
        facts = self.facts(actor)
        return tuple(passage.text for passage in prose if passage.when.holds(facts))

    def is_due(self, ending: Ending) -> bool:
        if ending.when == DEATH:
            return all(member.dead for member in self.party)
        if ending.when in self.adventure.clock_index:
            return self.is_full(ending.when)
        return ending.when in self.flags

    def score_parts(self) -> list[tuple[int, str]]:
        """Points and their reasons. Gear that lies with the dead does not count as lost."""
        losses = sum(member.losses for member in self.party)
        facts = self.facts()
        earned = [(b.points, b.reason) for b in self.adventure.bonuses if b.when.holds(facts)]
        return [(max(0, self.adventure.base_score - losses), "what you kept"), *earned]

    def score(self) -> int:
        return sum(points for points, _ in self.score_parts())
