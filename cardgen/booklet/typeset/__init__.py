"""Blocks to pages."""
