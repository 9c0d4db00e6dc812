"""Reading the top of an adventure file: its names, tape, pregens, clocks, endings and score."""

from pathlib import Path

from workbench import disk
from workbench.cartridge import Edition
from workbench.errors import Unreadable
from workbench.ironquill.adventure import (
    DEATH,
    Adventure,
    Bonus,
    Clock,
    Effect,
    Ending,
    Pregen,
    Scene,
)
from workbench.ironquill.dice import Tape
from workbench.ironquill.file.names import CLOCK, ID, LABEL, PERSON, SHORT, VERSION, KnownNames
from workbench.ironquill.file.scenes import (
    read_condition,
    read_event,
    read_prose,
    read_scene,
    repeated,
)
from workbench.ironquill.file.table import TomlTable
from workbench.ironquill.phrases import command_of, keywords
from workbench.ironquill.rules import (
    FACES,
    GEAR_SLOTS,
    PRIME_SKILLS,
    SIGNATURES,
    SKILLS,
    STARTING_SKILL_CAP,
)
from workbench.text import fold, slug
from workbench.toml_text import parse_toml, retyped

MOST_BYTES = 2**20
MOST = {"pregens": 8, "clocks": 16, "scenes": 200, "endings": 32}


def load_adventure(path: Path) -> Adventure:
    return parse_adventure(disk.read_text(path, MOST_BYTES), path.stem)


def parse_adventure(text: str, stem: str = "adventure") -> Adventure:
    """The adventure in this TOML text. `Unreadable` carries every fault in it."""
    values = parse_toml(retyped(text))
    top = TomlTable(values, "", [])
    for key, most in MOST.items():
        if len(top.items(key)) > most:
            raise Unreadable(f"{len(top.items(key)):,} {key} are over the limit of {most}")
    adventure = _read_adventure(top, KnownNames.of(values), stem)
    _check_endings(top, adventure)
    _check_names(top, adventure)
    top.close()
    if top.faults:
        raise Unreadable(*dict.fromkeys(top.faults))
    return adventure


def _read_adventure(top: TomlTable, names: KnownNames, stem: str) -> Adventure:
    top.require("engine", "title", "opening", "quest", "tape", "timer", *MOST)
    top.choice("engine", ["ironquill"], "a known engine")
    game = top.name("id", ID, slug(stem) or "adventure")
    score = top.table("score")
    adventure = Adventure(
        edition=Edition(game, top.name("module", ID, game), top.name("version", VERSION, "1.0.0")),
        title=top.line("title"),
        opening=read_prose(top, "opening", names),
        quest=read_prose(top, "quest", names),
        tape=_read_tape(top),
        timer=top.choice("timer", names.clocks, "a clock") or "",
        pregens=tuple(map(_read_pregen, top.tables("pregens", "pregen", "name"))),
        clocks=tuple(_read_clock(table, names) for table in top.tables("clocks", "clock", "name")),
        scenes=_read_scenes(top, names),
        endings=tuple(_read_ending(t, names) for t in top.tables("endings", "ending", "id")),
        base_score=score.number("base", range(1001), GEAR_SLOTS),
        bonuses=tuple(_read_bonus(table, names) for table in score.tables("bonuses", "bonus")),
    )
    score.close()
    return adventure


def _read_tape(top: TomlTable) -> Tape:
    faces = []
    for number, face in enumerate(top.items("tape"), 1):
        if type(face) is int and face in FACES:
            faces.append(face)
        else:
            top.fault(f"value {number} of `tape` must be a whole number from 1 to 20")
    return Tape(tuple(faces))


def _read_pregen(table: TomlTable) -> Pregen:
    table.require("name", "calling", "skills")
    name, spread = table.name("name", PERSON), table.table("skills")
    if spread.values:
        spread.require(*SKILLS)
    pregen = Pregen(
        name=name,
        short=table.name("short", SHORT, name.partition(" ")[0].rstrip(".")),
        calling=table.choice("calling", SIGNATURES, "a Calling") or "",
        skills=tuple(spread.number(skill, range(STARTING_SKILL_CAP + 1)) for skill in SKILLS),
        gear=table.names("gear", LABEL),
        purse=table.number("purse", range(1001)),
        about=table.line("about"),
        optional=table.boolean("optional"),
    )
    prime = PRIME_SKILLS.get(pregen.calling)
    if prime and spread.values.get(prime) in range(STARTING_SKILL_CAP):
        table.fault(f"every {pregen.calling} has {prime} {STARTING_SKILL_CAP}")
    if len(pregen.gear) > GEAR_SLOTS:
        table.fault(f"`gear` has {len(pregen.gear)} items, and there are {GEAR_SLOTS} slots")
    if name and (command_of(name) or not keywords(name)):
        table.fault("`name` cannot be told from a command such as look or save")
    repeated(table, "the item", pregen.gear)
    spread.close()
    table.close()
    return pregen


def _read_clock(table: TomlTable, names: KnownNames) -> Clock:
    table.require("name", "size")
    full = table.table("full")
    size = table.values.get("size", 4)
    if type(size) is not int or size not in (4, 6):
        table.fault("`size` must be 4 or 6")
        size = 4
    clock = Clock(
        table.name("name", CLOCK), size, table.boolean("running"), read_event(full, names)
    )
    full.close()
    table.close()
    return clock


def _read_scenes(top: TomlTable, names: KnownNames) -> dict[str, Scene]:
    tables = list(top.tables("scenes", "scene", "id"))
    following = [*(table.line("id") for table in tables[1:]), None]
    scenes = [read_scene(t, names, after) for t, after in zip(tables, following, strict=False)]
    repeated(top, "the scene", (scene.id for scene in scenes))
    return {scene.id: scene for scene in scenes}


def _read_ending(table: TomlTable, names: KnownNames) -> Ending:
    table.require("id", "when", "text")
    causes = names.flags | names.clocks | {DEATH}
    ending = Ending(
        id=table.name("id", ID),
        when=table.choice("when", causes, f'a flag that something sets, a clock or "{DEATH}"')
        or "",
        wins=table.boolean("wins"),
        text=read_prose(table, "text", names),
    )
    table.close()
    return ending


def _read_bonus(table: TomlTable, names: KnownNames) -> Bonus:
    table.require("points", "for")
    points = table.number("points", range(1, 1001))
    bonus = Bonus(points, table.line("for"), read_condition(table, names))
    table.close()
    return bonus


def _check_endings(top: TomlTable, adventure: Adventure) -> None:
    causes = [ending.when for ending in adventure.endings]
    repeated(top, "the ending", (ending.id for ending in adventure.endings))
    repeated(top, "an ending's `when`", causes)
    for clock in adventure.clocks:
        if clock.name in causes and clock.full != Effect():
            top.fault(f'clock "{clock.name}": it ends the game, so `full` would never happen')
    if not causes or "" in causes:
        return
    if adventure.timer and adventure.timer not in causes:
        top.fault(f'the timer needs an ending with `when = "{adventure.timer}"`')
    options = (option for scene in adventure.scenes.values() for option in scene.options)
    if DEATH not in causes and any(option.peril for option in options):
        top.fault(f'a roll can kill, so there must be an ending with `when = "{DEATH}"`')


def _check_names(top: TomlTable, adventure: Adventure) -> None:
    pregens = adventure.pregens
    repeated(top, "the pregen", (fold(pregen.name) for pregen in pregens))
    if len({fold(pregen.name) for pregen in pregens}) == len(pregens):
        repeated(top, "the `short` name", (fold(pregen.short) for pregen in pregens))
    repeated(top, "the optional Calling", (p.calling for p in pregens if p.optional))
    if pregens and all(pregen.optional for pregen in pregens):
        top.fault("every pregen is `optional`, so none would be offered")
    gear = {*adventure.found_gear, *(item for pregen in pregens for item in pregen.gear)}
    repeated(top, "the item", map(fold, sorted(gear)))
    clocks = [clock.name for clock in adventure.clocks]
    every = [*adventure.flags, *clocks, *sorted(gear), *SIGNATURES, DEATH]
    repeated(top, "among flags, clocks, items and Callings, the name", every)
    if prefix := adventure.death_prefix:
        for flag in adventure.flags:
            if flag.startswith(prefix):
                top.fault(f'the flag "{flag}" starts with {prefix}, which marks the dead')
