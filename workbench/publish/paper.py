"""The sizes of paper, in points."""

PAPERS = {"a4": (595.276, 841.89), "letter": (612.0, 792.0)}
# Of books, from the smallest.
TRIMS = {
    "a5": (419.528, 595.276),
    "6x9": (432.0, 648.0),
    "8x10": (576.0, 720.0),
    "letter": PAPERS["letter"],
    "a4": PAPERS["a4"],
}
