"""Fills the templates. Whatever is put into one is escaped for its language, unless `|safe`."""

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from workbench.reveal import form
from workbench.text import counted, listed, plural, printable


def render(template: str, **values: object) -> str:
    markdown = template.endswith(".md.j2")
    environment = Environment(
        loader=PackageLoader("workbench.publish"),
        autoescape=True,
        finalize=_as_markdown if markdown else _as_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"counted": counted, "listed": listed, "plural": plural}
    return environment.get_template(template).render(values)


def _as_markdown(value: object) -> Markup:
    return value if isinstance(value, Markup) else Markup(form.escape(printable(str(value))))


def _as_html(value: object) -> str:
    return value if isinstance(value, Markup) else printable(str(value))
