"""From a typed line to a legal move. A line that could mean two things is refused."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.ironquill import moves as mv
from workbench.ironquill.adventure import Adventure, Option, Pregen
from workbench.ironquill.file.names import PERSON
from workbench.ironquill.phrases import deed, is_fatal, keywords, phrase
from workbench.ironquill.rules import SIGNATURES
from workbench.ironquill.state import State
from workbench.text import fold, listed, straighten, tidy

LONGEST_LINE = 1000
_NOT_OFFERED = "That is not on offer. Type a number from the list, or its words."
# What the list prints after an option's words, and a player may copy with them.
_TERMS = re.compile(r"(?i)(?:\d+% )?\(\w+, DC \d+\).*|\bno roll\b.*")
_SYNONYMS: dict[type, tuple[str, ...]] = {
    mv.Hearten: ("clear 1 Strain", "myself", "self"),
    mv.Reroll: ("yes", "roll again"),
    mv.Pay: ("clock", "drop", "give up"),
    mv.Advance: ("advance", "+1"),
}


@dataclass(frozen=True)
class Refusal:
    """Why a line is no move. It never repeats the line, which may be a guess at a secret."""

    reason: str


def parse(state: State, line: str) -> mv.Move | Refusal:
    offered = mv.legal_moves(state)
    if len(line) > LONGEST_LINE:
        return Refusal(f"That is over the limit of {LONGEST_LINE:,} characters a line.")
    if (number := _number(line)) is not None:
        if 1 <= number <= len(offered):
            return offered[number - 1]
        return Refusal(f"The options run from 1 to {len(offered)}.")
    for move in offered:
        if fold(line) == fold(phrase(state, move)):
            return move
    if "?" in line:
        return Refusal("A question is not a move, and costs nothing.")
    if not state.party:
        return _parse_party(state.adventure, line)
    line = _TERMS.sub("", line)
    numbered = re.fullmatch(r"\s*([1-9][0-9]*)[.)] (.+)", line)
    if numbered:  # "2. search the booth": the number and the words must agree
        number = int(numbered[1])
        found = _candidates(state, offered[number - 1 : number], numbered[2])
    else:
        found = _candidates(state, offered, line)
    if len(found) > 1:
        numbers = listed((offered.index(move) + 1 for move in found), "or")
        return Refusal(f"That could be {numbers}. Which?")
    return found[0] if found else Refusal(_why_not(state, offered, keywords(line)))


def _number(line: str) -> int | None:
    found = re.fullmatch(r"(?:option |#|\()?([0-9]{1,6})[.)]?", fold(line))
    return int(found[1]) if found else None


def _candidates(state: State, offered: Sequence[mv.Move], line: str) -> list[mv.Move]:
    """The moves that the line names in full, or else those that it names in part."""
    typed = keywords(line)
    whole: list[mv.Move] = []
    partial: list[mv.Move] = []
    for move in offered:
        assert not isinstance(move, mv.Begin)
        own = keywords(deed(state, move))
        words = typed - (_name_words(state, move.actor) - own)
        aliases = [keywords(alias) for alias in _aliases(state, move)]
        if words == own:
            whole.append(move)
        elif _fits(words, own, aliases, strictly=is_fatal(state, move)):
            partial.append(move)
    return whole or partial or _ideas(state, offered, line)


def _fits(
    words: frozenset[str], own: frozenset[str], aliases: list[frozenset[str]], strictly: bool
) -> bool:
    """Whether every word belongs to the move, and enough of them are there to mean it."""
    known = own.union(*aliases)
    inflected = {word + ending: word for word in known for ending in ("s", "es")}  # "Wren dives"
    words = frozenset(word if word in known else inflected.get(word, word) for word in words)
    if not words <= known:
        return False
    named = any(name and name <= words for name in (own, *aliases))
    return named or (not strictly and bool(words & own))


def _name_words(state: State, index: int) -> frozenset[str]:
    pregen = state.party[index].pregen
    return keywords(f"{pregen.name} {pregen.short}")


def _aliases(state: State, move: mv.Move) -> tuple[str, ...]:
    match move:
        case mv.Act(_, option, skill):
            return _option_aliases(option) + ((skill,) if skill and not option.peril else ())
        case mv.Hearten(actor, target) if actor != target:
            return ("clear 1 Strain", state.party[target].pregen.name)
        case mv.Decline():
            return ("no rescue",) if is_fatal(state, move) else ("no", "no reroll")
        case mv.Advance(_, None):
            return ("no", "none", "skip")
    return _SYNONYMS.get(type(move), ())


def _option_aliases(option: Option) -> tuple[str, ...]:
    return (*option.also, option.signature) if option.signature else option.also


def _ideas(state: State, offered: Sequence[mv.Move], line: str) -> list[mv.Move]:
    """An idea in the player's own words: "idea with Grit: climb the gate"."""
    opening = r"(?:([^\s:]+):? )?(?:(?:an|my|our|your|own) )*idea\b([^:]*)(.*)"
    if not (found := re.fullmatch(opening, fold(line))):
        return []
    who, head, plan = map(keywords, found.groups(""))
    ideas = [
        move
        for move in offered
        if isinstance(move, mv.Act) and move.option.idea and who <= _name_words(state, move.actor)
    ]
    # The plan is only flavour, so a skill's name in it counts only if none comes before it.
    named = ([move for move in ideas if fold(move.skill or "") in part] for part in (head, plan))
    return list(next(filter(None, named), ideas))


def _why_not(state: State, offered: Sequence[mv.Move], typed: frozenset[str]) -> str:
    if state.prompt:
        return "The MISS must be settled first. Type a number from the list, or its words."
    if state.ending:
        return _NOT_OFFERED
    typed = typed.difference(*(_name_words(state, index) for index in range(len(state.party))))
    for signature in SIGNATURES.values():
        if keywords(signature) <= typed:
            return _why_not_signature(state, signature)
    open_options = [move.option for move in offered if isinstance(move, mv.Act)]
    for option in state.scene.options:
        aliases = [keywords(alias) for alias in _option_aliases(option)]
        meant = option not in open_options and _fits(typed, keywords(option.say), aliases, False)
        if meant and (refusal := state.told(option.refusal)):
            return " ".join(refusal)
    if any(option.idea for option in open_options):
        return f'{_NOT_OFFERED} For a plan of your own, name a skill: "idea with Grit: your plan".'
    return _NOT_OFFERED


def _why_not_signature(state: State, signature: str) -> str:
    owners = [member for member in state.party if member.pregen.signature == signature]
    if not owners:
        return f"Nobody here has {signature}."
    if not any(member.ready for member in owners):
        return f"{signature} is spent until the next scene."
    return f"{signature} cannot do that now. It is not spent."


def _parse_party(adventure: Adventure, line: str) -> mv.Move | Refusal:
    parts = re.split(r"(?i)\s+and\s+|\s*[,&+]\s*|(?<=[0-9])\s+(?=[0-9])", tidy(line).rstrip("."))
    party = [_pregen(adventure, part) for part in parts]
    chosen = tuple(pregen for pregen in party if pregen)
    if len(chosen) < len(party):
        return Refusal("Choose who to play first. Type a number from the list, or a name.")
    if len(chosen) > 2 or not are_distinct(adventure, chosen):
        return Refusal("A party is one character, or two different ones with names of their own.")
    return mv.Begin(chosen)


def _pregen(adventure: Adventure, text: str) -> Pregen | None:
    offered = [pregen for pregen in adventure.pregens if not pregen.optional]
    if (number := _number(text)) is not None:
        return offered[number - 1] if 1 <= number <= len(offered) else None
    for pregen in adventure.pregens:
        if fold(text) == fold(pregen.name):
            return pregen
    words = keywords(text) - {"play", "as", "solo", "duo", "be"}
    found = [p for p in adventure.pregens if words <= keywords(f"{p.name} {p.short} {p.calling}")]
    if words and len(found) == 1:
        return found[0]
    for pregen in adventure.pregens:
        named = re.fullmatch(
            rf"(?i)(?:an? |the )?{pregen.calling}:? (?:named |called )?+(?!named$)(.+)", text
        )
        if pregen.optional and named:
            return renamed(pregen, straighten(named[1]))
    return None


def renamed(pregen: Pregen, name: str) -> Pregen | None:
    """An optional pregen under the player's name for it, if a save could carry that name."""
    if name == pregen.name:
        return pregen
    if not PERSON.fits(name) or re.search(r"AIGC|(?i:\band\b)", name):
        return None
    return pregen._replace(name=name, short=name.partition(" ")[0].rstrip("."))


def are_distinct(adventure: Adventure, party: Sequence[Pregen]) -> bool:
    """Whether no pregen is played twice, and no chosen name is another character's."""
    optional = [pregen for pregen in party if pregen.optional]
    others = [pregen for pregen in adventure.pregens if not pregen.optional]
    cast = [*optional, *others]
    return (
        len(set(party)) == len(party)
        and len({pregen.calling for pregen in optional}) == len(optional)
        and len({fold(pregen.short) for pregen in cast}) == len(cast)
        and len({fold(pregen.name) for pregen in cast}) == len(cast)
    )
