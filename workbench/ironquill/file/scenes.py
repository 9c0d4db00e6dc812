"""Reading scenes, with their options, menus, effects and prose."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from workbench.ironquill.adventure import (
    Condition,
    Consequence,
    Effect,
    Option,
    Passage,
    Peril,
    Prose,
    Scene,
)
from workbench.ironquill.file.names import FLAG, LABEL, SCENE, KnownNames
from workbench.ironquill.file.table import TomlTable
from workbench.ironquill.phrases import command_of, keywords, option_phrase
from workbench.ironquill.rules import BREAKING_STRAIN, GHOSTWORK, OLD_WORDS, SKILLS
from workbench.text import listed

MOST_OPTIONS = 50
_A_FACT = "a flag that something sets, a clock, an item or a Calling"
_STRAIN = range(-BREAKING_STRAIN, BREAKING_STRAIN + 1)


def repeated(table: TomlTable, noun: str, names: Iterable[str]) -> None:
    seen: set[str] = set()
    for name in names:
        if name and name in seen:
            table.fault(f'{noun} "{name}" comes twice')
        seen.add(name)


def read_condition(table: TomlTable, names: KnownNames) -> Condition:
    needs, unless = (frozenset(table.choices(k, names.facts, _A_FACT)) for k in ("needs", "unless"))
    if both := needs & unless:
        table.fault(f"{listed(sorted(both))} cannot be in both `needs` and `unless`")
    return Condition(needs, unless)


def read_prose(table: TomlTable, key: str, names: KnownNames) -> Prose:
    """Text, or a list of texts and of tables that put a condition on one."""
    passages: list[Passage] = []
    for number, value in enumerate(table.items(key), 1):
        if isinstance(value, dict):
            part = table.child(value, f"`{key}` passage {number}")
            part.require("text")
            when = read_condition(part, names)
            passages += [Passage(p, when) for p in part.paragraphs("text", value.get("text", ""))]
            part.close()
        else:
            passages += map(Passage, table.paragraphs(key, value))
    return tuple(passages)


def read_event(table: TomlTable, names: KnownNames) -> Effect:
    """The effect of entering a scene or filling a clock, which has no actor."""
    return Effect(
        text=read_prose(table, "text", names),
        strain=table.number("strain", _STRAIN),
        sets=table.names("sets", FLAG),
        start=table.choices("start", names.clocks, "a clock"),
        tick=table.choices("tick", names.clocks, "a clock"),
    )


def read_scene(table: TomlTable, names: KnownNames, following: str | None) -> Scene:
    table.require("id", "title", "place", "text", "options")
    place, deadly = table.name("place", LABEL), table.boolean("deadly")
    enter = table.table("enter")
    menu = _read_menu(table, names)
    scene = Scene(
        id=table.name("id", SCENE),
        title=table.line("title"),
        place=place,
        deadly=deadly,
        text=read_prose(table, "text", names),
        enter=read_event(enter, names),
        options=tuple(
            _read_option(option, names, menu, deadly)
            for option in table.tables("options", "option", "say")
        ),
        scar=table.name("scar", LABEL, f"scar-of-{place}"),
        next=following,
    )
    if len(scene.options) > MOST_OPTIONS:
        table.fault(f"{len(scene.options):,} options are over the limit of {MOST_OPTIONS}")
    phrases = [option_phrase(o, skill) for o in scene.options for skill in o.skills or [None]]
    repeated(table, "the wording", (" ".join(sorted(keywords(phrase))) for phrase in phrases))
    enter.close()
    table.close()
    return scene


def _read_menu(table: TomlTable, names: KnownNames) -> tuple[Consequence, ...]:
    menu = []
    for entry in table.tables("menu", "menu entry"):
        effect = Effect(
            text=read_prose(entry, "text", names),
            strain=entry.number("strain", range(1, BREAKING_STRAIN + 1)),
            start=_one(entry.choice("start", names.clocks, "a clock")),
            tick=_one(entry.choice("tick", names.clocks, "a clock")),
        )
        menu.append(Consequence(effect, entry.boolean("lose")))
        kinds = [key for key in ("strain", "tick", "start", "lose") if entry.values.get(key)]
        if len(kinds) != 1:
            entry.fault("it needs exactly one of `strain`, `tick`, `start` and `lose`")
        entry.close()
    costs = [(c.lose, replace(c.effect, text=())) for c in menu]
    if len(set(costs)) < len(costs):
        table.fault("two entries of `menu` have the same cost")
    return tuple(menu)


def _one(name: str | None) -> tuple[str, ...]:
    return (name,) if name else ()


def _read_option(
    table: TomlTable, names: KnownNames, menu: tuple[Consequence, ...], deadly: bool
) -> Option:
    table.require("say", "text")
    idea = table.boolean("idea")
    skills = table.choices("skills", SKILLS, "a skill") or (SKILLS if idea else ())
    option = Option(
        say=table.line("say"),
        also=table.lines("also"),
        when=read_condition(table, names),
        refusal=read_prose(table, "refusal", names),
        urgent=table.boolean("urgent"),
        idea=idea,
        signature=table.choice("move", (GHOSTWORK, OLD_WORDS), "a move that an option can spend"),
        skills=skills,
        dc=table.number("dc", range(1, 31)),
        effect=replace(
            read_event(table, names),
            purse=table.number("purse", range(-1000, 1001)),
            takes=table.choices("takes", names.gear, "an item"),
            gives=table.names("gives", LABEL),
            goto=table.choice("goto", names.scenes, "a scene"),
        ),
        miss=read_prose(table, "miss", names),
        menu=_read_menu(table, names) if "menu" in table else menu,
        peril=_read_peril(table, names, deadly),
    )
    _check_words(table, option.say)
    repeated(table, "the item", option.effect.takes + option.effect.gives)
    if idea or "skills" in table:
        table.require("dc", "miss")
    else:
        _forbid(table, ("dc", "miss", "menu", "death"), "a roll; add `skills`")
    table.close()
    return option


def _check_words(table: TomlTable, say: str) -> None:
    words = keywords(say)
    if say and (len(say) > 60 or command_of(say) or all(word.isdigit() for word in words)):
        table.fault(
            "`say` must be words that a player can type: up to 60 characters, "
            "and not a number or a command such as look or save"
        )


def _read_peril(table: TomlTable, names: KnownNames, deadly: bool) -> Peril | None:
    if "death" not in table:
        _forbid(table, ("rescue", "rescued"), "a roll that can kill; add `death`")
        return None
    if not deadly:
        table.fault("`death` is allowed only in a scene with `deadly = true`")
    return Peril(
        read_prose(table, "death", names),
        read_prose(table, "rescued", names),
        table.choices("rescue", names.gear, "an item"),
    )


def _forbid(table: TomlTable, keys: Collection[str], reason: str) -> None:
    for key in keys:
        if key in table:
            table.fault(f"`{key}` belongs to {reason}")
