"""The patterns of English that are read. Each module adds its own to GRAMMAR.

statements    whole remarks: "and", "if", "unless"
clauses       a subject with what is said of it
quotas        "exactly one of", "nobody"
pairs         "A and B are neighbours", "of A and B, one …", "are all different"
predicates    verbs, and denials
values        what follows a verb and names a value: "the fig", "the one who …"
places        "in house 2", "at one end"
ranks         "first", "the second oldest"
directions    "left of", "next to", "between"
comparisons   "older than", "before", "twice as much as"
standards     what those are followed by: "than both Jon and Kit"
gaps          "at least two years", "directly"
descriptions  "Ida's bell", "the one who has the fig"
groups        lists of any of these
"""

from workbench.english.grammar import (  # noqa: F401
    clauses,
    comparisons,
    descriptions,
    directions,
    gaps,
    pairs,
    places,
    predicates,
    quotas,
    ranks,
    standards,
    statements,
    values,
)
from workbench.english.sentence import GRAMMAR

__all__ = ["GRAMMAR"]
