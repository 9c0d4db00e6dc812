"""A puzzle pasted as plain text: a story, lists of values and clues."""

from workbench.files.pasted.draft import Draft, read_draft

__all__ = ["Draft", "read_draft"]
