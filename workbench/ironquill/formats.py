"""The LEDGER, FULL STATE, SAVE and RESULT of a state."""

from collections.abc import Iterable

from workbench.cartridge import ledger_line, result_line, save_block
from workbench.ironquill.dice import Seeded
from workbench.ironquill.rules import BREAKING_STRAIN, GEAR_SLOTS, SKILLS
from workbench.ironquill.state import Member, State


def ledger(state: State) -> str:
    party = state.party
    if len(party) > 1:
        strain = ", ".join(f"{member.pregen.short} {_strain(member)}" for member in party)
        gear = "; ".join(f"{member.pregen.short}: {_joined(member.gear)}" for member in party)
    else:
        strain = _strain(party[0]) if party else f"0/{BREAKING_STRAIN}"
        gear = _joined(party[0].gear if party else ())
    return ledger_line(
        f"{state.scene.id} @{state.scene.place}",
        f"Strain {strain}",
        f"inv: {gear}",
        f"flags: {_joined(_flags(state))}",
        f"clocks: {_joined(_clocks(state))}",
        f"tape:{_tape(state)}",
        f"v{state.adventure.edition.major}",
    )


def full_state(state: State) -> str:
    scene = state.scene
    rows = [("Location", f"{scene.id} {scene.title} @{scene.place}")]
    for member in state.party:
        pregen = member.pregen
        health = " (dead)" if member.dead else " (Broken)" if member.broken else ""
        slots = [*member.gear, *"-" * (GEAR_SLOTS - len(member.gear))]
        rows += [
            ("Party", f"{pregen.name}, {pregen.calling}, Strain {_strain(member)}{health}"),
            ("", f"{spread(member.skills)}, {_signature(member)}"),
            *([("Scars", _joined(member.scars))] if member.scars else []),
            ("Gear", _joined(slots)),
            ("Purse", str(member.purse)),
        ]
    rows += [
        ("Flags", _joined(_flags(state))),
        ("Clocks", _joined(_clocks(state))),
        ("Tape", str(_tape(state))),
        ("Quest", " ".join(state.told(state.adventure.quest))),
    ]
    lines = (f"  {label + ':' if label else '':<10}{value}" for label, value in rows)
    return "\n".join((f"FULL STATE (turn {state.turn})", *lines))


def save(state: State) -> str:
    heading = state.adventure.edition.heading
    lines = [f"{heading} ch:1 s:{state.scene.id} turn:{state.turn} tape:{_tape(state)}"]
    for member in state.party:
        scars = _joined(member.scars, ",")
        lines += [
            f"pc:{member.pregen.name}|{member.pregen.calling}|{spread(member.skills)}",
            f"strain:{_strain(member)} scars:{scars} moves:{_signature(member)}",
            f"purse:{member.purse} inv:{_joined(member.gear, ',')}",
        ]
    lines += [f"flags:{_joined(_flags(state), ',')}", f"clocks:{_joined(_clocks(state), ',')}"]
    if isinstance(state.dice, Seeded):
        lines.append(f"dice:{state.dice.seed}/{state.rolls}")
    return save_block(*lines)


def result(state: State) -> str | None:
    if state.ending is None:
        return None
    edition = state.adventure.edition
    return result_line(edition, state.ending.id, state.turn, state.score(), _tape(state))


def spread(skills: Iterable[int]) -> str:
    return " ".join(f"{name}{rating}" for name, rating in zip(SKILLS, skills, strict=True))


def _joined(items: Iterable[str], separator: str = ", ") -> str:
    return separator.join(items) or "none"


def _strain(member: Member) -> str:
    return f"{member.strain}/{BREAKING_STRAIN}"


def _signature(member: Member) -> str:
    return f"{member.pregen.signature}({'ready' if member.ready else 'used'})"


def _tape(state: State) -> int:
    return 0 if isinstance(state.dice, Seeded) else state.rolls


def _flags(state: State) -> list[str]:
    prefix = state.adventure.death_prefix
    dead = [f"{prefix}{member.pregen.short.upper()}" for member in state.party if member.dead]
    return [flag for flag in state.adventure.flags if flag in state.flags] + dead


def _clocks(state: State) -> list[str]:
    clocks = zip(state.adventure.clocks, state.clocks, strict=True)
    return [f"{clock.name} {filled}/{clock.size}" for clock, filled in clocks if filled is not None]
