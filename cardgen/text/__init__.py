"""Fonts, markup, shaping, hyphenation and line breaking."""
