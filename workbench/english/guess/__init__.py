"""Guessing at words that nothing accounts for, and asking the author about them."""
