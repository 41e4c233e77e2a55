"""Worked examples: scripted games, replayed and compared with what they expect."""
