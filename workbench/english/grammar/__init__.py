"""The patterns of English that are read. Each module adds its own to GRAMMAR.

statements    whole remarks: "and", "if", "unless"
clauses       a subject with what is said of it
ellipsis      "and so does Jon", "and Jon the lime"
quotas        "exactly one of", "nobody"
pairs         "A and B are neighbours", "of A and B, one …", "are all different"
company       "neither of them", "the two men", "Ida's brother"
sums          "add up to 45", "as much as Jon and Kit put together"
predicates    verbs, and denials
values        what follows a verb and names a value: "the fig", "the one who …"
places        "in house 2", "at one end"
ranks         "first", "the second oldest"
sequences     "A, B and C, in that order"
directions    "left of", "next to", "between"
seating       "opposite", "clockwise from", "has Jon on her left"
comparisons   "older than", "before", "twice as much as"
standards     what those are followed by: "than both Jon and Kit"
gaps          "at least two years", "directly"
equations     "is Jon's age plus 2", "is twice Jon's age"
descriptions  "Ida's bell", "the one who has the fig"
pronouns      "she", "his bell", "I"
letters       "share an initial"
groups        lists of any of these
asking        a closing question
outlines      a sentence of prose, by its values alone
"""

from workbench.english.grammar import (  # noqa: F401
    asking,
    clauses,
    company,
    comparisons,
    descriptions,
    directions,
    ellipsis,
    equations,
    gaps,
    letters,
    outlines,
    pairs,
    places,
    predicates,
    pronouns,
    quotas,
    ranks,
    seating,
    sequences,
    standards,
    statements,
    sums,
    values,
)
from workbench.english.sentence import GRAMMAR

__all__ = ["GRAMMAR"]
