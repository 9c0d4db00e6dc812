"""The referee of a tower."""
