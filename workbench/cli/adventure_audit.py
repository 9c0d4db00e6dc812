"""An adventure's audit, as JSON and for people."""

import textwrap
from collections.abc import Iterable, Iterator
from fractions import Fraction

from rich.text import Text

from workbench.cli.terminal import console
from workbench.ironquill.audit import Audit, PregenAudit, Snag
from workbench.ironquill.audit.idle import Idle
from workbench.ironquill.audit.odds import Odds
from workbench.ironquill.audit.ways import SEEDS, Way
from workbench.text import counted, listed

Record = dict[str, object]
Row = tuple[str, str]  # a label and its text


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
    out = console()
    verdict = ("sound", "bold green") if audit.sound else ("flawed", "bold red")
    lines = [Text.assemble((audit.adventure.title, "bold"), ": ", verdict)]
    lines += _wrapped((("", line) for line in _verdict(audit)), out.width)
    for one in audit.pregens:
        lines += [Text(), Text(f"{one.pregen.name} ({counted(one.states, 'state')})", "bold")]
        lines += _wrapped(_findings(one, audit.idle), out.width)
    if any(audit.idle):
        lines += [Text(), Text("These never matter to anyone", "bold")]
        lines += _wrapped(_idle(audit.idle), out.width)
    for line in lines:
        out.print(line, soft_wrap=True)


def _verdict(audit: Audit) -> Iterator[str]:
    if audit.sound:
        loops = "" if any(one.loops for one in audit.pregens) else " and no loop"
        yield f"Solo play has no dead end{loops}, and every ending can be reached."
    if audit.unreachable:
        yield f"Nobody can reach the ending {listed(audit.unreachable, 'or')}."
    if stuck := [one.pregen.name for one in audit.pregens if one.dead_ends]:
        yield f"{listed(stuck)} can come to a dead end."


def _wrapped(rows: Iterable[Row], width: int) -> Iterator[Text]:
    """Each row hanging from its label. A long fraction stays whole, so that it can be copied."""
    for label, text in rows:
        lead = f"  {label:<11} " if label else ""
        for paragraph in text.split("\n"):
            room = max(20, min(width, 100) - len(lead) - 1)
            for line in textwrap.wrap(
                paragraph, room, break_long_words=False, break_on_hyphens=False
            ):
                yield Text.assemble((lead, "bold red" if label == "Dead end" else "cyan"), line)
                lead = " " * len(lead)


def _findings(one: PregenAudit, idle_for_all: Idle) -> Iterator[Row]:
    for snag in one.dead_ends:
        stuck = f"play can only go round: {_moves(snag.cycle)}" if snag.cycle else "no move is left"
        yield "Dead end", f"in scene {snag.scene} {stuck}\nway there: {_way(snag.way)}"
    for snag in one.loops:
        cycle = f"in scene {snag.scene} play can go round for ever: {_moves(snag.cycle)}"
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
        yield "Best score", f"{one.best_score} with any dice; {tape}"
    rolls = "any number of rolls" if one.most_rolls is None else counted(one.most_rolls, "roll")
    yield "At most", f"{rolls} and {one.peak_strain} Strain"
    pairs = zip(one.idle, idle_for_all, strict=True)
    own = Idle(*(tuple(name for name in names if name not in said) for names, said in pairs))
    if any(own):
        yield "No use for", "\n".join(f"{kind.lower()}: {names}" for kind, names in _idle(own))


def _odds(one: PregenAudit, ending: str | None) -> list[str]:
    def chance(odds: Odds) -> str:
        return _chance(odds.unfinished if ending is None else odds.endings[ending])

    return [f"best play {chance(one.best)}", f"at random {chance(one.random)}"]


def _chance(chance: Fraction) -> str:
    """A percentage that never rounds to a certainty, then the exact fraction."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    percent = f"{float(chance):.1%}"
    percent = {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(percent, percent)
    return f"{percent} = {chance}"


def _moves(moves: tuple[str, ...]) -> str:
    return " → ".join(moves)


def _way(way: Way | None) -> str:
    if way is None:
        return f"needs rare rolls: neither the tape nor the seeds tried (up to {SEEDS}) give them"
    dice = f"with --dice {way.seed}, not on the tape: " if way.seed else ""
    return dice + _moves(way.moves)


def _idle(idle: Idle) -> Iterator[Row]:
    for kind, names in idle._asdict().items():
        if names:
            yield kind.capitalize(), ("; " if kind == "options" else ", ").join(names)
