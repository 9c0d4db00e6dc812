"""The patterns of English that are read, each beside its meaning. `chart.py` gives the notation.

From the smallest phrase to the largest: values, scenery, places and descriptions name a line;
degrees, relations, comparisons, ends and standings say how it lies; complements and predicates say
that of a subject; clauses, quotas, pairs and statements make a remark.
"""

from workbench.english.grammar import clauses, ends, pairs, places, quotas, scenery, statements
from workbench.english.sentence import GRAMMAR

__all__ = ["GRAMMAR", "clauses", "ends", "pairs", "places", "quotas", "scenery", "statements"]
