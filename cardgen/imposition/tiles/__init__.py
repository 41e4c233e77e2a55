"""A board on sheets of ordinary paper."""
