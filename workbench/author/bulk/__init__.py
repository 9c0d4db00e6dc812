"""Many puzzles: their records, the workers that make them, and the file that holds them."""
