"""Boards, and the locations of their maps, grids and tracks."""
