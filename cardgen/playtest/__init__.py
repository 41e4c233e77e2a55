"""Batches of simulated games, their statistics and the report."""
