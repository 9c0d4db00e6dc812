"""The referee: `step(state, move) -> (state, events)`, a pure function."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from workbench.ironquill import events as ev
from workbench.ironquill import moves as mv
from workbench.ironquill.adventure import Effect, Option, Prose, Scene
from workbench.ironquill.rules import BREAKING_STRAIN, SKILLS, Outcome, judge
from workbench.ironquill.state import Dying, Member, Missed, Owing, Prompt, State


def step(state: State, move: mv.Move) -> tuple[State, tuple[ev.Event, ...]]:
    """Play a legal move. If it rolls, the state's dice give the face."""
    return step_with(state, move, state.dice.face(state.rolls))


def step_with(state: State, move: mv.Move, face: int) -> tuple[State, tuple[ev.Event, ...]]:
    """Play a legal move as if the die showed this face. No move rolls twice."""
    draft = _Draft(state, face)
    with suppress(_ChapterOver):
        draft.play(move)
    if draft.state.prompt is None and not isinstance(move, mv.Begin | mv.Advance):
        draft.update(turn=state.turn + 1)
    return draft.state, tuple(draft.events)


class _ChapterOver(Exception):
    """The first ending stands, so nothing that would have followed it happens."""


class _Draft:
    """One step in the making."""

    def __init__(self, state: State, face: int) -> None:
        self.state = state
        self.face = face
        self.events: list[ev.Event] = []

    def update(self, **fields: Any) -> None:
        self.state = self.state._replace(**fields)

    def change(self, index: int, **fields: Any) -> Member:
        party = list(self.state.party)
        party[index] = party[index]._replace(**fields)
        self.update(party=tuple(party))
        return party[index]

    def play(self, move: mv.Move) -> None:
        prompt = self.state.prompt
        match move:
            case mv.Begin(party):
                self.update(party=tuple(map(Member.of, party)))
                self.enter(self.state.scene)
            case mv.Advance(actor, skill):
                self.advance(actor, skill)
                return
            case mv.Act(actor, option, skill):
                self.act(actor, option, skill)
            case mv.Hearten(actor, target):
                self.sign(actor)
                self.strain(target, -1)
            case _ if prompt:
                self.update(prompt=None)
                self.answer(prompt, move)
        if self.state.prompt is None:
            self.carry_on()

    def act(self, actor: int, option: Option, skill: str | None) -> None:
        if option.signature:
            self.sign(actor)
        if skill is None or self.roll(actor, option, skill):
            self.apply(option.effect, actor)
        else:
            self.ask(Missed(actor, option, skill))

    def roll(self, actor: int, option: Option, skill: str) -> bool:
        rating = self.state.party[actor].rating(skill)
        outcome = judge(self.face, rating, option.dc)
        self.update(rolls=self.state.rolls + 1)
        self.events.append(
            ev.Rolled(self.state.rolls, self.face, skill, rating, option.dc, outcome)
        )
        if outcome is Outcome.CRIT:
            self.strain(actor, -1)
        return outcome is not Outcome.MISS

    def ask(self, prompt: Prompt) -> None:
        """Put a question about a MISS, unless it has only one answer."""
        first, *others = mv.answers(self.state, prompt)
        if others:
            self.update(prompt=prompt)
        else:
            self.answer(prompt, first)

    def answer(self, prompt: Prompt, move: mv.Move) -> None:
        match prompt, move:
            case Missed(actor, option, skill), mv.Reroll(herald):
                self.sign(herald)
                if self.roll(actor, option, skill):
                    self.apply(option.effect, actor)
                else:
                    self.let_stand(actor, option)
            case Missed(actor, option), mv.Decline():
                self.let_stand(actor, option)
            case Dying(actor, peril), mv.Decline():
                self.tell(peril.death, actor)
                self.events.append(ev.Died(self.change(actor, dead=True)))
                self.test_endings()
            case Dying(actor, peril, menu), mv.Rescue(rescuer, item):
                self.tell(peril.rescued, actor)
                if item:
                    self.drop(rescuer, item)
                else:
                    self.shield(rescuer)
                self.ask(Owing(actor, menu, shielded=item is None))
            case Owing(), mv.Shield(warden):
                self.shield(warden)
            case Owing(actor, shielded=True), mv.Pay(_, cost) if cost.effect.strain:
                self.events.append(ev.Spared(self.state.party[actor]))
            case Owing(actor), mv.Pay(_, cost, item):
                self.apply(cost.effect, actor)
                if item:
                    self.drop(actor, item)

    def let_stand(self, actor: int, option: Option) -> None:
        self.tell(option.miss, actor)
        peril = option.peril
        self.ask(Dying(actor, peril, option.menu) if peril else Owing(actor, option.menu))

    def carry_on(self) -> None:
        """While nobody can act, time passes."""
        while not self.state.standing():
            if self.state.scene.next:
                self.enter(self.state.adventure.scenes[self.state.scene.next])
            else:
                self.tick(self.state.adventure.timer)

    def apply(self, effect: Effect, actor: int | None = None) -> None:
        """With no actor, the Strain falls on all who stand."""
        self.tell(effect.text, actor)
        if effect.strain:
            for index in self.state.standing() if actor is None else [actor]:
                self.strain(index, effect.strain)
        if actor is not None:
            self.trade(actor, effect)
        if effect.sets:
            self.update(flags=self.state.flags.union(effect.sets))
            self.test_endings()
        for clock in effect.start:
            if self.state.segments(clock) is None:
                self.set_clock(clock, 0)
        for clock in effect.tick:
            self.tick(clock)
        if effect.goto:
            self.enter(self.state.adventure.scenes[effect.goto])

    def enter(self, scene: Scene) -> None:
        self.update(scene=scene)
        self.events.append(ev.Entered(scene))
        self.tell(scene.text)
        for index, member in enumerate(self.state.party):
            if member.broken and not member.dead:
                self.events.append(ev.Recovered(self.change(index, strain=0)))
            if not (member.ready or member.dead):
                self.change(index, ready=True)
        self.apply(scene.enter)

    def tell(self, prose: Prose, actor: int | None = None) -> None:
        if prose:
            self.events.append(ev.Told(prose, self.state, actor))

    def sign(self, actor: int) -> None:
        self.events.append(ev.Signed(self.change(actor, ready=False)))

    def shield(self, warden: int) -> None:
        self.sign(warden)
        self.strain(warden, 1)

    def strain(self, index: int, change: int) -> None:
        member, scar = self.state.party[index], self.state.scene.scar
        strain = min(max(member.strain + change, 0), BREAKING_STRAIN)
        if strain != member.strain:
            scarred = strain == BREAKING_STRAIN
            scars = (*(s for s in member.scars if s != scar), scar) if scarred else member.scars
            who = self.change(index, strain=strain, scars=scars)
            self.events.append(ev.Strained(who, strain - member.strain))

    def trade(self, actor: int, effect: Effect) -> None:
        if effect.purse:
            who = self.change(actor, purse=self.state.party[actor].purse + effect.purse)
            self.events.append(ev.Paid(who, effect.purse))
        for item in effect.takes:
            self.drop(actor, item)
        for item in effect.gives:
            if item not in (gear := self.state.party[actor].gear):
                self.events.append(ev.Carried(self.change(actor, gear=(*gear, item)), item, True))

    def drop(self, index: int, item: str) -> None:
        gear = tuple(held for held in self.state.party[index].gear if held != item)
        self.events.append(ev.Carried(self.change(index, gear=gear), item, False))

    def tick(self, name: str) -> None:
        if not self.state.is_full(name):
            self.set_clock(name, (self.state.segments(name) or 0) + 1)

    def set_clock(self, name: str, segments: int) -> None:
        index = self.state.adventure.clock_index[name]
        clock, clocks = self.state.adventure.clocks[index], self.state.clocks
        self.update(clocks=(*clocks[:index], segments, *clocks[index + 1 :]))
        self.events.append(ev.Ticked(clock, segments))
        if segments == clock.size:
            self.test_endings()
            self.apply(clock.full)

    def test_endings(self) -> None:
        for ending in self.state.adventure.endings:
            if self.state.is_due(ending):
                self.update(ending=ending, advancing=_survivors(self.state.party))
                self.events.append(ev.Ended(ending))
                self.tell(ending.text)
                raise _ChapterOver

    def advance(self, actor: int, skill: str | None) -> None:
        ratings = zip(SKILLS, self.state.party[actor].skills, strict=True)
        skills = tuple(rating + (name == skill) for name, rating in ratings)
        self.events.append(ev.Advanced(self.change(actor, skills=skills), skill))
        self.update(advancing=self.state.advancing[1:])


def _survivors(party: Sequence[Member]) -> tuple[int, ...]:
    return tuple(index for index, member in enumerate(party) if not member.dead)
