"""Markdown to the pages of a rule booklet, recording which rule values it states."""
