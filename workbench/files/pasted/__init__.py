"""A puzzle pasted as plain text: a story, lists of values and clues."""

from workbench.files.pasted.draft import Draft, read_draft
from workbench.files.pasted.proposing import Proposal, propose_columns
from workbench.files.pasted.unlisted import Unlisted

__all__ = ["Draft", "Proposal", "Unlisted", "propose_columns", "read_draft"]
