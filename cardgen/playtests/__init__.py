"""Batches of simulated games, their statistics and the report.

The name is plural, since `cardgen.playtest` is a public function.
"""
