"""Measurements of workbench: beside its peers, as puzzles grow, and on published puzzles."""
