"""Tokens, standees, mats and dice on sheets."""
