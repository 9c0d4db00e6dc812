"""Helpers for the reader's tests. In `sentences/`, a grid is followed by its sentences, and <Ida>
is short for pos("Ida")."""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from benchmarks.stories import agree
from workbench.english import Refusal, read_all
from workbench.files import parse_puzzle
from workbench.puzzle import Column, Grid, Row, parse_means, write_means

FOLDER = Path(__file__).parent / "sentences"


class Case(NamedTuple):
    tables: str
    text: str
    label: str  # a formula; "refused", if it must never be read; or "context"
    context: tuple

    @property
    def frame(self):
        return frame_from(self.tables)

    def outcome(self):
        return outcome(self.frame.grid, self.text, self.context, self.frame.setting)


class Outcome(NamedTuple):
    kind: str  # "read", "guessed" or "refused"
    remark: object
    questions: tuple


@cache
def frame_from(tables):
    return parse_puzzle(f"remarks = [{{ text = 'x', means = '1 == 1' }}]\n{tables}")


def grid_from(tables):
    return frame_from(tables).grid


@cache
def cases(name):
    _, *sections = (FOLDER / name).read_text("utf-8").split("\n\n")
    found = []
    for section in sections:
        lines = section.strip().splitlines()
        tables = "\n".join(line for line in lines if " => " not in line)
        pairs = [line.split(" => ") for line in lines if " => " in line]
        context = tuple(t for t, label in pairs if label == "context" or name == "stories.txt")
        found += [Case(tables, text, label, context) for text, label in pairs if label != "context"]
    return found


def make(row=None, **columns):
    made = (Column.of(name.replace("_", " "), text.split(", ")) for name, text in columns.items())
    return Grid(tuple(made), row and Row(row))


def outcome(grid, text, texts=(), setting=""):
    (remark, *_), guesses = read_all(grid, [text, *texts], setting)
    questions = tuple(guess.text for guess in guesses if 1 in guess.remarks)
    kind = "refused" if isinstance(remark, Refusal) else "guessed" if questions else "read"
    kind = "quoted" if kind == "read" and remark.quoted else kind  # a file must say who may lie
    return Outcome(kind, remark, questions)


def formula(short, grid):
    return parse_means(
        re.sub(r"<(\S[^<>]*)(?<! )>", lambda m: f"pos({json.dumps(m[1])})", short), grid
    )


def means(found, grid, short):
    return found.kind != "refused" and agree(grid, found.remark.meaning, formula(short, grid))


def assert_means(grid, text, short, texts=(), setting=""):
    """Read or guessed, it has that meaning."""
    found = outcome(grid, text, texts, setting)
    assert found.kind != "refused", found.remark.cause
    assert means(found, grid, short), write_means(found.remark.meaning, grid)
    return found


def assert_not_read(grid, text, texts=(), setting=""):
    found = outcome(grid, text, texts, setting)
    assert found.kind != "read", write_means(found.remark.meaning, grid)
    return found
