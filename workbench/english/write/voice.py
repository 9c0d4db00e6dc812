"""Borrowing the author's way of saying a value, for a column that declares no phrases."""

import re
from collections.abc import Iterable
from dataclasses import replace

from workbench.english.write.headings import topic
from workbench.puzzle import Column, Grid, Phrases
from workbench.puzzle.phrases import NO_PHRASES
from workbench.text import indefinite

_VERB = r"\b(?:(?P<be>am|is|was)|has|have|had)(?: not|n['’]t)? (?:(?P<article>an?|the) )?"
_CLAUSE_ENDS = r"(?=\s*(?:[.,;!?\"”]|$|(?:and|or|but|if)\b))"


def as_spoken(grid: Grid, texts: Iterable[str]) -> Grid:
    """The grid to word a solution in: "Pia is a knave", if a remark speaks so of any kind.

    It is for reading only, since its values may have gained articles.
    """
    text = "\n".join(texts)
    columns = tuple(
        column
        if grid.is_one_to_one(at)
        or column.phrases != NO_PHRASES
        or any(len(grid.find(value)) > 1 for value in column.values)
        else _borrowing(grid, at, text)
        for at, column in enumerate(grid.columns)
    )
    return grid if columns == grid.columns else replace(grid, columns=columns)


def _borrowing(grid: Grid, at: int, text: str) -> Column:
    column = grid.columns[at]
    ending = f"(?P<noun> {re.escape(topic(column))})?{_CLAUSE_ENDS}"  # "the red hat"
    heard = {
        value: found
        for value in column.values
        if (found := re.search(_VERB + re.escape(value) + ending, text, re.MULTILINE))
    }
    verbs = {("is" if found["be"] else "has", found["noun"] or "") for found in heard.values()}
    if len(verbs) != 1 or not all(value[0].islower() for value in column.values):
        return column
    verb, noun = verbs.pop()
    articles = {value: found["article"] for value, found in heard.items()}

    def spoken(index: int, value: str) -> str:
        if value in articles:
            article = articles[value]
        elif verb == "has" or not all(articles.values()):
            article = min(articles.values(), key=bool)
        else:
            article = "the" if grid.is_single(at, index) else "a"
        return {None: value, "the": f"the {value}"}.get(article) or indefinite(value)

    values = tuple(spoken(*each) for each in enumerate(column.values))
    return replace(column, values=values, phrases=Phrases(says=(f"{verb} {{}}{noun}",)))
