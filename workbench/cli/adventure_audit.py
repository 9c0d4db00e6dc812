"""An adventure's audit, as JSON and for people."""

from collections.abc import Iterator
from fractions import Fraction

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from workbench.cli.terminal import show
from workbench.ironquill.audit import Audit, PregenAudit, Snag
from workbench.ironquill.audit.idle import Idle
from workbench.ironquill.audit.odds import Odds
from workbench.ironquill.audit.ways import SEEDS, Way
from workbench.text import counted, listed

Record = dict[str, object]


def record_of(audit: Audit) -> Record:
    return {
        "status": "sound" if audit.sound else "flawed",
        "id": audit.adventure.edition.game,
        "unreachable": audit.unreachable,
        "idle": audit.idle._asdict(),
        "pregens": [_pregen_record(one) for one in audit.pregens],
    }


def _pregen_record(one: PregenAudit) -> Record:
    return {
        "name": one.pregen.name,
        "states": one.states,
        "endings": {
            ending: {
                "reachable": ending in one.ways,
                **_way_record(one.ways.get(ending)),
                "best": str(one.best.endings[ending]),
                "random": str(one.random.endings[ending]),
            }
            for ending in one.best.endings
        },
        "dead_ends": list(map(_snag_record, one.dead_ends)),
        "loops": list(map(_snag_record, one.loops)),
        "idle": one.idle._asdict(),
        "best_score": {
            "tape": one.tape_score,
            "way": one.tape_way and one.tape_way.moves,
            "any_dice": one.best_score,
        },
        "mean_score": {"best": str(one.best.mean_score), "random": str(one.random.mean_score)},
        "most_rolls": one.most_rolls,
        "peak_strain": one.peak_strain,
    }


def _way_record(way: Way | None) -> Record:
    return {"way": way and way.moves, "dice": way and way.seed}


def _snag_record(snag: Snag) -> Record:
    return {
        "scene": snag.scene,
        "states": snag.states,
        **_way_record(snag.way),
        "cycle": snag.cycle,
    }


def show_audit(audit: Audit) -> None:
    verdict = Text("sound", "bold green") if audit.sound else Text("flawed", "bold red")
    show(Text.assemble((audit.adventure.title, "bold"), ": ", verdict), *_verdict(audit))
    for one in audit.pregens:
        show("", Text(f"{one.pregen.name} ({counted(one.states, 'state')})", "bold"))
        show(Padding(_rows(_findings(one)), (0, 0, 0, 2), expand=False))
    if any(audit.idle):
        show("", Text("Never matter to anyone", "bold"))
        show(Padding(_rows(_idle(audit.idle)), (0, 0, 0, 2), expand=False))


def _verdict(audit: Audit) -> Iterator[str]:
    if audit.sound:
        yield "Solo play has no dead end, and every ending can be reached."
    if audit.unreachable:
        yield f"Nobody can reach the ending {listed(audit.unreachable, 'or')}."
    if stuck := [one.pregen.name for one in audit.pregens if one.dead_ends]:
        yield f"{listed(stuck)} can come to a dead end."


def _rows(rows: Iterator[tuple[str, str]]) -> RenderableType:
    table = Table.grid(padding=(0, 2))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for label, text in rows:
        table.add_row(Text(label, "bold red" if label == "Dead end" else "cyan"), Text(text))
    return table


def _findings(one: PregenAudit) -> Iterator[tuple[str, str]]:
    for snag in one.dead_ends:
        stuck = (
            f"play can only go round ({_moves(snag.cycle)})" if snag.cycle else "no move is left"
        )
        yield "Dead end", f"in scene {snag.scene} {stuck}\nway there: {_way(snag.way)}"
    for snag in one.loops:
        cycle = f"in scene {snag.scene} play can go round for ever ({_moves(snag.cycle)})"
        yield "Loop", f"{cycle}\nway there: {_way(snag.way)}"
    for ending in one.best.endings:
        reached = ending in one.ways
        lines = [_way(one.ways[ending]), *_odds(one, ending)] if reached else ["cannot be reached"]
        yield ending, "\n".join(lines)
    if one.best.unfinished or one.random.unfinished:
        yield "No ending", "\n".join(_odds(one, None))
    if one.best_score is not None:
        tape = "no game on the tape ends"
        if one.tape_way:
            tape = f"{one.tape_score} on the tape: {_way(one.tape_way)}"
        yield "Best score", f"{tape}\n{one.best_score} with any dice"
    rolls = "any number of rolls" if one.most_rolls is None else counted(one.most_rolls, "roll")
    yield "At most", f"{rolls} and {one.peak_strain} Strain"
    if not one.dead_ends and not one.loops:
        yield "Snags", "no dead end and no loop"
    if idle := [f"{kind.lower()}: {names}" for kind, names in _idle(one.idle)]:
        yield "Never matter", "\n".join(idle)


def _odds(one: PregenAudit, ending: str | None) -> list[str]:
    def chance(odds: Odds) -> str:
        return _chance(odds.unfinished if ending is None else odds.endings[ending])

    return [f"best play {chance(one.best)}", f"at random {chance(one.random)}"]


def _chance(chance: Fraction) -> str:
    """A percentage that never rounds to a certainty, then the exact fraction."""
    percent = f"{float(chance):.1%}"
    if 0 < chance < 1:
        percent = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(percent, percent)
    return f"{percent:>6}  {chance}"


def _moves(moves: tuple[str, ...]) -> str:
    return " → ".join(moves)


def _way(way: Way | None) -> str:
    if way is None:
        return f"needs rare rolls: neither the tape nor the seeds tried (up to {SEEDS}) give them"
    dice = f"with --dice {way.seed}, not on the tape: " if way.seed else ""
    return dice + _moves(way.moves)


def _idle(idle: Idle) -> Iterator[tuple[str, str]]:
    for kind, names in idle._asdict().items():
        if names:
            yield kind.capitalize(), ("; " if kind == "options" else ", ").join(names)
