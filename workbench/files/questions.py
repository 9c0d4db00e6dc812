"""The `question` of a puzzle file."""

import re
from dataclasses import replace

from workbench.english import read_surely
from workbench.files.source import Entry, quoted
from workbench.puzzle import Column, Grid, Question, limits
from workbench.puzzle.formula import mentions
from workbench.text import fold, tidy

_EXAMPLE = '{ text = "Whodunnit?", plain = "Which name has the rope?" }'


def read_questions(entry: Entry, grid: Grid) -> tuple[Question, ...]:
    items = entry.several()
    if len(items) > limits.QUESTIONS:
        entry.exceed(f"{len(items):,} questions are over the limit of {limits.QUESTIONS}")
    return () if entry.source.past_a_limit else tuple(filter(None, (_one(i, grid) for i in items)))


def _one(item: Entry, grid: Grid) -> Question | None:
    parts = item.fields(("text", "plain"), "") if isinstance(item.value, dict) else {"text": item}
    words = {key: tidy(e.value) if isinstance(e.value, str) else "" for key, e in parts.items()}
    if "text" not in words or not all(words.values()):
        item.refuse(f"a question is a sentence in quotes, or {_EXAMPLE}")
        return None
    if max(map(len, words.values())) > limits.REMARK_CHARACTERS:
        item.exceed("a question is over the limit of 1,000 characters; shorten it")
        return None
    asked = words.get("plain", words["text"])
    if question := read_question(grid, asked):
        return replace(question, text=words["text"], plain=words.get("plain"))
    item.refuse(f"the question {quoted(asked)} is not understood; say it plainly, as in {_EXAMPLE}")
    return None


def read_question(grid: Grid, text: str) -> Question | None:
    """Reads "Who …?" or "Which <column> …?" as a remark, with each answer in turn as subject."""
    nouns: dict[str, int | None] = {fold(c.name): at for at, c in enumerate(grid.columns)}
    openings = {f"{word} {noun} ": nouns[noun] for noun in nouns for word in ("which", "what")}
    if grid.row:
        openings[f"which {fold(grid.noun)} "] = None
    if len(people := [at for at, column in enumerate(grid.columns) if _names(column)]) == 1:
        openings["who "] = people[0]
    words = text.removesuffix("?").split()
    for opening, column in openings.items():
        length = opening.count(" ")
        if fold(" ".join(words[:length])) + " " == opening and not re.search(r"[.?!] ", text):
            asked = Question(text, column, ())
            subjects = map(grid.line_name, grid.lines) if column is None else asked.choices(grid)
            read = [read_surely(grid, " ".join([each, *words[length:]])) for each in subjects]
            cases = tuple(remark.meaning for remark in read if remark and not remark.quoted)
            named = (pos for case in cases for pos in mentions(case))
            if len(cases) == len(read) and all(grid.is_single(p.column, p.value) for p in named):
                return replace(asked, cases=cases)
    return None


def _names(column: Column) -> bool:
    """Whether its values are proper names, and not days, months or figures."""
    return column.scale.kind == "place" and all(value[0].isupper() for value in column.values)
