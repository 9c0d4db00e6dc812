"""The words that name each move. The parser reads back exactly what is written here."""

import re

from workbench.ironquill import moves as mv
from workbench.ironquill.adventure import Option, Pregen
from workbench.ironquill.state import Dying, State
from workbench.text import fold

_FILLER = re.compile(
    "a|an|the|i|i'll|we|we'll|will|to|with|by|on|at|of|for|in|into|my|our|your|please|let's"
    "|it|use|uses|using|try|tries|choose|pick"
)
_COMMANDS = {
    "look": ("", "look", "l", "look around", "options", "moves"),
    "help": ("help", "h", "?", "rules"),
    "state": ("state", "full state", "status", "inventory", "inv", "i"),
    "save": ("save", "save game", "save the game"),
    "quit": ("quit", "q", "exit", "pause", "stop", "give up", "i give up"),
}


def keywords(text: str) -> frozenset[str]:
    """The words that count in a phrase, whatever its case, accents and punctuation."""
    words = re.findall(r"[^\W_]+(?:'[^\W_]+)*", fold(text))
    return frozenset(word.removesuffix("'s") for word in words if not _FILLER.fullmatch(word))


def command_of(text: str) -> str | None:
    """The free command that the line is, if it is one."""
    line = fold(text).strip(" .!/")
    return next((command for command, forms in _COMMANDS.items() if line in forms), None)


def option_phrase(option: Option, skill: str | None) -> str:
    return f"{option.say} with {skill}" if len(option.skills) > 1 else option.say


def phrase(state: State, move: mv.Move) -> str:
    """The move as it is listed in `moves`: in a duo, with its actor's name."""
    if isinstance(move, mv.Begin) or len(state.party) == 1:
        return deed(state, move)
    return f"{state.party[move.actor].pregen.short}: {deed(state, move)}"


def deed(state: State, move: mv.Move) -> str:
    """The move without its actor."""
    match move:
        case mv.Begin(party):
            return " and ".join(map(_chosen, party))
        case mv.Act(_, option, skill):
            return option_phrase(option, skill)
        case mv.Hearten(actor, target):
            whom = "yourself" if actor == target else "your ally"
            return f"Rally {whom}"
        case mv.Reroll():
            return "Rally for a reroll"
        case mv.Decline():
            return "let go" if is_fatal(state, move) else "accept the miss"
        case mv.Rescue(_, item) if item:
            return f"spend the {item}"
        case mv.Rescue() | mv.Shield():
            return "use Bulwark"
        case mv.Pay():
            return _cost(move)
        case mv.Advance(_, skill):
            return f"raise {skill}" if skill else "raise nothing"


def is_fatal(state: State, move: mv.Move) -> bool:
    """Whether the move could kill its actor."""
    if isinstance(move, mv.Decline):
        return isinstance(state.prompt, Dying)
    return isinstance(move, mv.Act) and move.option.peril is not None


def _chosen(pregen: Pregen) -> str:
    renamed = pregen.optional and pregen.name != pregen.calling
    return f"{pregen.calling} named {pregen.name}" if renamed else pregen.name


def _cost(move: mv.Pay) -> str:
    effect = move.consequence.effect
    if move.item:
        return f"lose the {move.item}"
    if effect.strain:
        return f"take {effect.strain} Strain"
    return f"start {effect.start[0]}" if effect.start else f"tick {effect.tick[0]}"
