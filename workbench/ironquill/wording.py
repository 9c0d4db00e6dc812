"""The referee's own words: for events, for the list of options, and for help."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from workbench.ironquill import events as ev
from workbench.ironquill import moves as mv
from workbench.ironquill.adventure import Adventure, Option, Peril, Pregen, Scene
from workbench.ironquill.dice import Seeded
from workbench.ironquill.formats import spread
from workbench.ironquill.phrases import deed, is_fatal
from workbench.ironquill.rules import BREAKING_STRAIN, chance, total
from workbench.ironquill.state import Dying, Missed, Owing, State
from workbench.text import listed

HELP = """\
Type an option's number, or its words. In a duo, put the character's name first.

A roll is d20 + 2 × skill against a DC. Reach the DC for a HIT; beat it by 5 for a CRIT, which \
also clears 1 Strain. Every MISS has a cost. At 6 Strain a character is Broken: scarred, and out \
until the next scene. Only a roll marked DEADLY can kill.

Each Calling has one move, good once in each scene:
  Ghostwork  Whisper    pass a task by having prepared for it
  Old Words  Archivist  ask one question and get the truth
  Bulwark    Warden     take 1 Strain to stop a death or another's Strain
  Rally      Herald     reroll a MISS, or clear 1 Strain

These cost nothing:
  look       the scene and its options again
  state      your characters, flags and clocks in full
  save       a block to keep; `workbench play --load FILE` resumes from it
  quit       the same block, for when you are leaving"""

_QUESTIONS = {
    Missed: "Roll again? The second result stands.",
    Dying: "Without a rescue, this is death.",
    Owing: "The MISS has a cost. Choose it.",
}


def heading(scene: Scene) -> str:
    return f"── {scene.title} ({scene.id}{', DEADLY' if scene.deadly else ''}) ──"


def narrate(state: State, events: Iterable[ev.Event]) -> list[str]:
    """Paragraphs for the events, with each run of changes to the books set out as a list."""
    paragraphs: list[str] = []
    told = ev.Told | ev.Rolled | ev.Entered | ev.Ended
    for is_story, run in groupby(events, lambda event: isinstance(event, told)):
        lines = [line for event in run for line in _lines(state, event)]
        paragraphs += lines if is_story else ["\n".join(f"  • {line}" for line in lines)]
    return paragraphs


def _lines(state: State, event: ev.Event) -> Sequence[str]:
    match event:
        case ev.Told(prose, then, actor):
            return then.told(prose, actor)
        case ev.Rolled():
            return [arithmetic(state, event)]
        case ev.Entered(scene):
            return [heading(scene)]
        case ev.Ended():
            return ["── Epilogue ──"]
        case ev.Ticked(clock, segments):
            verb = "starts at" if segments == 0 else "fills:" if segments == clock.size else "is at"
            return [f"The {clock.name} clock {verb} {segments}/{clock.size}."]
        case ev.Strained(who, change):
            name, now = who.pregen.short, f"{who.strain}/{BREAKING_STRAIN}"
            lines = [f"{name} {'takes' if change > 0 else 'clears'} {abs(change)} Strain: {now}."]
            if who.broken:
                lines.append(f"{name} is Broken, out of this scene, with a Scar: {who.scars[-1]}.")
            return lines
        case _:
            return [f"{event.who.pregen.short} {_befell(event)}."]


def _befell(event: ev.Personal) -> str:
    match event:
        case ev.Signed(who):
            return f"has used {who.pregen.signature} for this scene"
        case ev.Spared():
            return "takes no more Strain: Bulwark has cancelled it"
        case ev.Recovered():
            return f"is back, at Strain 0/{BREAKING_STRAIN}"
        case ev.Carried(_, item, gained):
            return f"{'gains' if gained else 'loses'} the {item}"
        case ev.Paid(who, change):
            return f"{'gains' if change > 0 else 'pays'} {abs(change)}: Purse {who.purse}"
        case ev.Died():
            return "is dead"
        case ev.Advanced(who, skill):
            raised = f"now has {skill} {who.rating(skill)}" if skill else "raises no skill"
            return f"{raised}; the chapter's new move is unassigned"


def arithmetic(state: State, roll: ev.Rolled) -> str:
    die = "d20" if isinstance(state.dice, Seeded) else f"tape#{roll.number}"
    return (
        f"{die}={roll.face} + {roll.skill} {roll.rating}×2 = {total(roll.face, roll.rating)} "
        f"vs DC {roll.dc}: {roll.outcome.value}"
    )


def score(state: State) -> str:
    parts = [f"{points} for {reason}" for points, reason in state.score_parts()]
    if len(parts) == 1:
        return f"Score {state.score()}, for what you kept."
    return f"Score {state.score()}: {listed(parts)}."


def choices(state: State) -> list[str]:
    """The question of the moment, with its numbered answers and any warning."""
    offered = mv.legal_moves(state)
    if not state.party:
        return _cast(state.adventure, offered)
    if not offered:
        stuck = "Nothing can be done here. That is a fault in the adventure: run `workbench check`."
        return [] if state.ending else [stuck]
    width = max(len(deed(state, move)) for move in offered)
    lines, last = [_question(state)], None
    for number, move in enumerate(offered, 1):
        assert not isinstance(move, mv.Begin)
        if len(state.party) > 1 and move.actor != last:
            lines.append(f"  {state.party[move.actor].pregen.name}")
        lines.append(f"{number:>4}. {deed(state, move):<{width}}  {_terms(state, move)}".rstrip())
        last = move.actor
    options = dict.fromkeys(move.option for move in offered if isinstance(move, mv.Act))
    warnings = [_warning(state, o.say, o.peril, offered) for o in options if o.peril]
    return ["\n".join(lines), *warnings]


def _question(state: State) -> str:
    if state.prompt:
        return _QUESTIONS[type(state.prompt)]
    if state.ending:
        return "A survivor may raise one skill, which goes into the closing save."
    return "What do you do?"


def _terms(state: State, move: mv.Move) -> str:
    """The odds of a move and its price, but not what it would reveal."""
    terms = []
    if roll := mv.roll_of(state, move):
        rolled = move if isinstance(move, mv.Act) else state.prompt
        assert isinstance(rolled, mv.Act | Missed)
        terms.append(f"{chance(*roll) * 100}% ({rolled.skill}, DC {roll[1]})")
    match move:
        case mv.Act(_, option, skill):
            terms += ([] if skill else ["no roll"]) + _prices(option)
        case mv.Hearten():
            terms.append("clears 1 Strain")
        case mv.Rescue(_, None) | mv.Shield():
            terms.append("1 Strain")
        case mv.Pay(_, consequence) if consequence.effect.tick:
            clock = state.adventure.clocks[state.adventure.clock_index[consequence.effect.tick[0]]]
            terms.append(f"to {(state.segments(clock.name) or 0) + 1}/{clock.size}")
        case mv.Pay(_, consequence) if consequence.effect.strain:
            shielded = isinstance(state.prompt, Owing) and state.prompt.shielded
            terms += ["cancelled by Bulwark"] if shielded else []
        case mv.Advance(actor, skill) if skill:
            terms.append(f"to {state.party[actor].rating(skill) + 1}")
    return ", ".join(terms + ["DEADLY"] * is_fatal(state, move))


def _prices(option: Option) -> list[str]:
    effect = option.effect
    prices = [f"{clock} +{effect.tick.count(clock)}" for clock in dict.fromkeys(effect.tick)]
    prices += [f"Strain {effect.strain:+}"] if effect.strain else []
    prices += [f"Purse {effect.purse:+}"] if effect.purse < 0 else []
    prices += [f"spends the {item}" for item in effect.takes]
    if option.signature and option.signature not in option.say:
        prices.append(f"spends {option.signature}")
    return prices


def _warning(state: State, say: str, peril: Peril, offered: Sequence[mv.Move]) -> str:
    warning = f'WARNING: to choose "{say}" is to accept a roll that can kill.'
    rescues = [rescue.item for rescue in mv.rescues(state, peril)]
    if rescues:
        means = dict.fromkeys(f"spending the {item}" if item else "Bulwark" for item in rescues)
        return f"{warning} After a MISS, only {listed(means, 'or')} would save a life."
    safe = dict.fromkeys(
        f'"{move.option.say}"'
        for move in offered
        if isinstance(move, mv.Act) and not move.option.peril
    )
    way = f"You could safely choose {listed(safe, 'or')}." if safe else "There is no safe way."
    return f"{warning} No rescue is available: a MISS that stands is death. {way}"


def _cast(adventure: Adventure, offered: Sequence[mv.Move]) -> list[str]:
    parties = [move.party for move in offered if isinstance(move, mv.Begin)]
    solos = [_sheet(n, party[0]) for n, party in enumerate(parties, 1) if len(party) == 1]
    duos = [
        f"{number:>4}. {listed(pregen.name for pregen in party)}"
        for number, party in enumerate(parties, 1)
        if len(party) > 1
    ]
    paragraphs = ["Who will you play?", *solos]
    if duos:
        paragraphs.append("\n".join(["Or two together:", *duos]))
    return paragraphs + [
        f'There is also an optional {p.calling}: type "{p.calling} named", then a name.'
        for p in adventure.pregens
        if p.optional
    ]


def _sheet(number: int, pregen: Pregen) -> str:
    title = f"{number:>4}. {pregen.name}, {pregen.calling} ({pregen.signature})"
    details = filter(None, [pregen.about, spread(pregen.skills), ", ".join(pregen.gear)])
    return "\n      ".join([title, *details])
