"""The map of an adventure's scenes, as a Mermaid flowchart."""

import re
from collections.abc import Iterator

from workbench.ironquill.adventure import DEATH, Adventure, Effect, Option, Scene


def scene_map(adventure: Adventure) -> str:
    """Solid arrows are options; dotted ones are the endings that a clock or a death can bring."""
    scenes = {id: f"s{number}" for number, id in enumerate(adventure.scenes, 1)}
    endings = {ending.when: f"e{number}" for number, ending in enumerate(adventure.endings, 1)}
    lines = [f'{scenes[id]}["{_title(scene)}"]' for id, scene in adventure.scenes.items()]
    lines += [f'{endings[ending.when]}(["{_plain(ending.id)}"])' for ending in adventure.endings]
    for id, scene in adventure.scenes.items():
        labels: dict[str, list[str]] = {}
        for option in scene.options:
            ends = [endings[flag] for flag in option.effect.sets if flag in endings]
            for target in ends[:1] or [scenes[goto] for goto in [option.effect.goto] if goto]:
                labels.setdefault(target, []).append(_label(option))
        if scene.next and _can_strain(scene):
            labels.setdefault(scenes[scene.next], []).append("all Broken")
        lines += [f'{scenes[id]} -->|"{"<br>".join(says)}"| {to}' for to, says in labels.items()]
        for cause in dict.fromkeys(_causes(adventure, scene)):
            if cause in endings:
                label = f"{cause} fills" if cause in adventure.clock_index else cause
                lines.append(f'{scenes[id]} -.->|"{_plain(label)}"| {endings[cause]}')
    return "flowchart TD\n" + "".join(f"  {line}\n" for line in lines)


def _plain(text: str) -> str:
    """The text with all that Mermaid could read as syntax or markup written as entities."""
    return re.sub(r"[^\w ,.:'-]|_", lambda found: f"#{ord(found[0])};", text)


def _title(scene: Scene) -> str:
    return _plain(f"{scene.id}: {scene.title}") + ("<br>DEADLY" if scene.deadly else "")


def _label(option: Option) -> str:
    return _plain(f"{option.say}, DC {option.dc}" if option.skills else option.say)


def _effects(scene: Scene) -> list[Effect]:
    costs = [cost.effect for option in scene.options if option.skills for cost in option.menu]
    return [scene.enter, *(option.effect for option in scene.options), *costs]


def _can_strain(scene: Scene) -> bool:
    return any(effect.strain > 0 for effect in _effects(scene))


def _causes(adventure: Adventure, scene: Scene) -> Iterator[str]:
    """The clocks that can tick in the scene, the flags set by no option, and DEATH."""
    ticked = [clock for effect in _effects(scene) for clock in effect.tick]
    if any(option.skills for option in scene.options):
        ticked.append(adventure.timer)
    yield from scene.enter.sets
    for clock in ticked:
        full = adventure.clocks[adventure.clock_index[clock]].full
        ticked += [other for other in full.tick if other not in ticked]
        yield from (clock, *full.sets)
    if any(option.peril for option in scene.options):
        yield DEATH
