"""Marked-up text to lines of shaped words."""
