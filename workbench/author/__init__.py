"""Help for authors: diagnosis, repairs and new puzzles."""
