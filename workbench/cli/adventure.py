"""What `check` and `verify` do with an adventure: the audit, and the replay of a recorded run."""

from functools import cache
from pathlib import Path

from workbench import disk
from workbench.cli.batch import Report
from workbench.cli.terminal import say
from workbench.errors import Unreadable
from workbench.ironquill import formats
from workbench.ironquill.adventure import Adventure
from workbench.ironquill.dice import Seeded
from workbench.ironquill.file import load_adventure
from workbench.ironquill.replay import Difference, Replay, replay
from workbench.text import counted

MOST_RUN_BYTES = 16 * 2**20


def audit_report(path: Path, mermaid: Path | None = None) -> Report:
    from workbench.cli.adventure_audit import record_of, show_audit
    from workbench.ironquill.audit import audit, scene_map

    adventure = load_adventure(path)
    if mermaid is not None:
        _write_map(Path(mermaid), scene_map(adventure))
    found = audit(adventure)
    return Report(0 if found.sound else 1, record_of(found), lambda: show_audit(found))


def _write_map(path: Path, chart: str) -> None:
    """An earlier map is replaced, and no other file: it could be the adventure itself."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if file.read(9) != chart[:9].encode():
                raise Unreadable(f"{path} exists and is not a scene map; choose another name")
    disk.write(path, chart)


def replay_report(path: Path, adventure: str | None = None, dice: str | None = None) -> Report:
    @cache
    def find(id: str) -> Adventure:
        return load_adventure(disk.locate(adventure) if adventure else _adventure_of(path, id))

    sittings = replay(disk.read_text(path, MOST_RUN_BYTES), find, dice)
    last = sittings[-1]
    record = {
        "status": "differs" if last.difference else "verified",
        "id": last.start.adventure.edition.game,
        "moves": sum(sitting.moves for sitting in sittings),
        "rolls": sum(sitting.end.rolls - sitting.start.rolls for sitting in sittings),
        "trusted_saves": sum(map(bool, _trusted(sittings))),
        "result": None if last.difference else formats.result(last.end),
        "difference": last.difference and last.difference._asdict(),
    }
    if difference := last.difference:
        return Report(1, record, lambda: say(_difference(difference)))
    return Report(0, record, lambda: say("\n".join(map(_sitting, sittings, _trusted(sittings)))))


def _adventure_of(run: Path, id: str) -> Path:
    for folder in (disk.SHIPPED, run.parent):
        if (path := folder / f"{id}.toml").is_file():
            return path
    raise Unreadable(f"{id} is not shipped, nor beside the run; give --adventure FILE")


def _trusted(sittings: list[Replay]) -> list[bool]:
    """For each sitting, whether it starts from a save that the one before does not vouch for."""
    ends = [None, *(formats.save(sitting.end) for sitting in sittings)]
    return [
        bool(sitting.start.party) and formats.save(sitting.start) != end
        for sitting, end in zip(sittings, ends, strict=False)
    ]


def _sitting(sitting: Replay, trusted: bool) -> str:
    start, end = sitting.start, sitting.end
    dice = "the seeded dice" if isinstance(start.dice, Seeded) else "the tape"
    lines = [
        f"Verified: {start.adventure.title}, {counted(sitting.moves, 'move')} and "
        f"{counted(end.rolls - start.rolls, 'roll')}, against {dice}."
    ]
    if trusted:
        lines.append(f"It starts from a save at turn {start.turn}, which is taken on trust.")
    lines.append(formats.result(end) or f"It stops at turn {end.turn}, with the game unfinished.")
    return "\n".join(lines)


def _difference(difference: Difference) -> str:
    nothing = "no such move is on offer" if difference.kind == "move" else "nothing"
    return (
        f"The run differs at line {difference.line}, in a {difference.kind} of turn "
        f"{difference.turn}:\n"
        f"  recorded  {difference.recorded or 'nothing'}\n"
        f"  replayed  {difference.expected or nothing}"
    )
