"""Reasoning as a player would: the hint ladder, the walkthrough and the grade."""
