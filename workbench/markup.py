"""Scraps of HTML for notebooks. Whatever is not itself such a scrap is escaped."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is safe as it stands."""


def tag(name: str, *parts: object) -> Html:
    inner = "".join(part if isinstance(part, Html) else escape(str(part)) for part in parts)
    # Jupyter would otherwise align cells to the right, and typeset "$5 … $7" as mathematics.
    attributes = {
        "td": ' style="text-align: left"',
        "th": ' style="text-align: left"',
        "div": ' class="tex2jax_ignore mathjax_ignore"',
    }
    return Html(f"<{name}{attributes.get(name, '')}>{inner}</{name}>")


def table(head: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    top = tag("tr", *(tag("th", cell) for cell in head))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", top), tag("tbody", *body))


def folded(summary: str, *parts: object) -> Html:
    """Parts that stay hidden until clicked, for whatever would spoil."""
    return tag("details", tag("summary", summary), *parts)
