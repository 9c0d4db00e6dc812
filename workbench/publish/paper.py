"""The sizes of paper, in points."""

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
