"""The authoring page, and what answers it."""
