"""Reading a SAVE block back into a state. A save is taken whole or refused, never repaired."""

import re
from collections.abc import Mapping, Sequence

from workbench.cartridge import read_save
from workbench.errors import Unreadable
from workbench.ironquill.adventure import Adventure, Pregen
from workbench.ironquill.dice import Dice, Seeded
from workbench.ironquill.parsing import are_distinct, renamed
from workbench.ironquill.plausible import implausibilities
from workbench.ironquill.rules import BREAKING_STRAIN, SKILLS
from workbench.ironquill.state import Member, State
from workbench.text import fold, straighten

_PERSONAL = ("pc", "strain", "scars", "moves", "purse", "inv")
_SHARED = ("game", "m", "rules", "ch", "s", "turn", "tape", "flags", "clocks", "sha")
_NUMBER = "([0-9]{1,9})"

Fields = Mapping[str, str]


def load_save(adventure: Adventure, text: str) -> State:
    """The state in the one SAVE block of the text. No refusal names a flag, which could spoil."""
    fields, sheets = _sorted_fields(adventure, text)
    _match(fields, "ch", "1", "1")
    _match(fields, "sha", "none", "none")
    if fields["s"] not in adventure.scenes:
        raise Unreadable(f"the save has s:{fields['s'][:40]}, which is no scene of this adventure")
    party = [_member(adventure, sheet) for sheet in sheets]
    if not are_distinct(adventure, [member.pregen for member in party]):
        raise Unreadable("the save has the same character twice")
    flags = _list(fields, "flags")
    dead = [
        _death_flags(adventure, member.pregen).intersection(map(_key, flags)) for member in party
    ]
    dice, rolls = _dice(adventure, fields)
    state = State(
        adventure,
        dice,
        adventure.scenes[fields["s"]],
        _clocks(adventure, fields),
        party=tuple(m._replace(dead=bool(marks)) for m, marks in zip(party, dead, strict=True)),
        flags=frozenset(flag for flag in flags if not any(_key(flag) in marks for marks in dead)),
        turn=int(_match(fields, "turn", "[1-9][0-9]{0,8}", "a number from 1")[0]),
        rolls=rolls,
    )
    state = state._replace(ending=next(filter(state.is_due, adventure.endings), None))
    if faults := list(dict.fromkeys(implausibilities(state))):
        raise Unreadable(*(f"in the save, {fault}" for fault in faults))
    return state


def _sorted_fields(adventure: Adventure, text: str) -> tuple[Fields, Sequence[Fields]]:
    """The fields of the game, and those of each character."""
    shared: dict[str, str] = {}
    sheets: list[dict[str, str]] = []
    pairs = read_save(text, (*_PERSONAL, *_SHARED, "dice"))
    adventure.edition.check(dict(reversed(pairs)))
    for name, value in pairs:
        if name == "pc":
            sheets.append({})
        fields = sheets[-1] if name in _PERSONAL and sheets else shared
        if name in fields:
            raise Unreadable(f"the save has {name}: twice")
        fields[name] = straighten(value)
    missing = [name for name in _SHARED if name not in shared]
    missing += [name for sheet in sheets or [{}] for name in _PERSONAL if name not in sheet]
    if missing:
        raise Unreadable(f"the save has no {missing[0]}: field")
    if len(sheets) > 2 or any(name in shared for name in _PERSONAL):
        raise Unreadable("the save must have one or two characters, each from pc: to inv:")
    return shared, sheets


def _match(fields: Fields, name: str, pattern: str, expected: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, fields[name]):
        return found
    raise Unreadable(f"the save's {name}: field must be {expected}")


def _list(fields: Fields, name: str) -> tuple[str, ...]:
    """A comma list; "none" is an empty one, and "-" an empty slot."""
    items = [item.strip() for item in fields[name].split(",")]
    kept = tuple(item for item in items if item not in ("none", "-", ""))
    if len(set(kept)) < len(kept):
        raise Unreadable(f"the save's {name}: field lists something twice")
    return kept


def _member(adventure: Adventure, sheet: Fields) -> Member:
    ratings = " ".join(f"{skill} ?([0-9])" for skill in SKILLS)
    pattern = rf"([^|]+?) ?\| ?(\w+) ?\| ?{ratings}"
    name, calling, *skills = _match(sheet, "pc", pattern, "Name|Calling|six skills").groups()
    pregen = _pregen(adventure, name, calling)
    most, move = BREAKING_STRAIN, pregen.signature
    strain = _match(sheet, "strain", f"([0-{most}])/{most}", f"from 0/{most} to {most}/{most}")
    signature = rf"(?i){move.replace(' ', '[ -]?')} ?\((ready|used)\)"
    use = _match(sheet, "moves", signature, f"{move}(ready) or {move}(used)")
    return Member(
        pregen,
        tuple(map(int, skills)),
        gear=_list(sheet, "inv"),
        purse=int(_match(sheet, "purse", _NUMBER, "a number from 0")[0]),
        strain=int(strain[1]),
        scars=_list(sheet, "scars"),
        ready=use[1].lower() == "ready",
    )


def _pregen(adventure: Adventure, name: str, calling: str) -> Pregen:
    fitting = [pregen for pregen in adventure.pregens if fold(pregen.calling) == fold(calling)]
    found = [p for p in fitting if not p.optional and fold(p.name) == fold(name)]
    found += filter(None, (renamed(pregen, name) for pregen in fitting if pregen.optional))
    if not found:
        raise Unreadable(f"the save's {name[:60]}, {calling[:20]}, is not in this adventure")
    return found[0]


def _key(flag: str) -> str:
    return fold(flag.replace("_", " "))


def _death_flags(adventure: Adventure, pregen: Pregen) -> set[str]:
    prefix = adventure.death_prefix
    return {_key(prefix + name.upper()) for name in (pregen.short, pregen.name) if prefix}


def _clocks(adventure: Adventure, fields: Fields) -> tuple[int | None, ...]:
    sizes = {clock.name: clock.size for clock in adventure.clocks}
    filled: dict[str, int] = {}
    for entry in _list(fields, "clocks"):
        found = re.fullmatch(rf"(\D+?) ?{_NUMBER}/{_NUMBER}", entry)
        if not found or found[1] not in sizes or found[1] in filled:
            raise Unreadable(f'the save\'s clock "{entry[:40]}" is unknown or repeated')
        name, size = found[1], sizes[found[1]]
        if int(found[3]) != size or int(found[2]) > size:
            raise Unreadable(f"the save's {name} clock must be from 0/{size} to {size}/{size}")
        filled[name] = int(found[2])
    return tuple(map(filled.get, sizes))


def _dice(adventure: Adventure, fields: Fields) -> tuple[Dice, int]:
    if "dice" not in fields:
        return adventure.tape, int(_match(fields, "tape", _NUMBER, "a number from 0")[0])
    _match(fields, "tape", "0", "0 when the dice are seeded")
    seed, rolls = _match(fields, "dice", f"(.+)/{_NUMBER}", "a seed, / and a number").groups()
    return Seeded(seed), int(rolls)
