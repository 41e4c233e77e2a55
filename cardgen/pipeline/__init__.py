"""Calls the stages in order: load, check, lay out, impose, export."""
