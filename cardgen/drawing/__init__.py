"""Frames and pages: immutable drawing operations, and the fonts and pictures that they use."""
