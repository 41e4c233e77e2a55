"""A game and its frames to diagnostics; one file for each family of checks."""
