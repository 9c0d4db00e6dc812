"""Fills the templates. Whatever is put into one is escaped for its language, unless `|safe`."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from workbench.publish.briefing import Briefing
from workbench.reveal import form
from workbench.text import plural, printable


def render(template: str, briefing: Briefing, **values: object) -> str:
    environment = _environment(markdown=template.endswith(".md.j2"))
    return environment.get_template(template).render(
        values, briefing=briefing, puzzle=briefing.puzzle, grid=briefing.puzzle.grid
    )


@cache
def _environment(markdown: bool) -> Environment:
    environment = Environment(
        loader=PackageLoader("workbench.publish"),
        autoescape=True,
        finalize=_as_markdown if markdown else _as_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["plural"] = plural
    return environment


def _as_markdown(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(form.escape(printable(str(value))))


def _as_html(value: object) -> str:
    return value if isinstance(value, Markup) else printable(str(value))
