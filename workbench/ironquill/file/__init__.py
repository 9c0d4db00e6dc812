"""The adventure file: TOML in, a checked `Adventure` out, or every fault at once."""

from workbench.ironquill.file.reader import load_adventure, parse_adventure

__all__ = ["load_adventure", "parse_adventure"]
