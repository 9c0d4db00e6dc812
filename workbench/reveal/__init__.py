"""The reveal: one Markdown file that holds a puzzle, its answer and its ladder under a hash."""

from workbench.reveal.checking import verify
from workbench.reveal.keeping import Seal, keep
from workbench.reveal.reading import is_reveal, parse_reveal, read_reveal
from workbench.reveal.reveal import Reveal
from workbench.reveal.writing import cut

__all__ = ["Reveal", "Seal", "cut", "is_reveal", "keep", "parse_reveal", "read_reveal", "verify"]
