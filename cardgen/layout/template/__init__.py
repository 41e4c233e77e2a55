"""A template's files, checked and compiled once."""
