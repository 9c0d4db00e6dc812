"""What a step reports. `who` is the character as the event left them."""

from dataclasses import dataclass

from workbench.ironquill.adventure import Clock, Ending, Prose, Scene
from workbench.ironquill.rules import Outcome
from workbench.ironquill.state import Member, State


@dataclass(frozen=True)
class Told:
    """The author's own narration, with the state that decides which passages apply."""

    prose: Prose
    state: State
    actor: int | None


@dataclass(frozen=True)
class Rolled:
    number: int  # 1 for the first roll of the game
    face: int
    skill: str
    rating: int
    dc: int
    outcome: Outcome


@dataclass(frozen=True)
class Entered:
    scene: Scene


@dataclass(frozen=True)
class Ticked:
    clock: Clock
    segments: int  # 0 when the clock has just been started


@dataclass(frozen=True)
class Signed:
    """A signature move was spent."""

    who: Member


@dataclass(frozen=True)
class Strained:
    who: Member
    change: int


@dataclass(frozen=True)
class Spared:
    """Bulwark cancelled the Strain that a MISS would have cost."""

    who: Member


@dataclass(frozen=True)
class Recovered:
    who: Member


@dataclass(frozen=True)
class Carried:
    who: Member
    item: str
    gained: bool


@dataclass(frozen=True)
class Paid:
    who: Member
    change: int


@dataclass(frozen=True)
class Died:
    who: Member


@dataclass(frozen=True)
class Ended:
    ending: Ending


@dataclass(frozen=True)
class Advanced:
    who: Member
    skill: str | None


Personal = Signed | Spared | Recovered | Carried | Paid | Died | Advanced
Event = Told | Rolled | Entered | Ticked | Strained | Ended | Personal
