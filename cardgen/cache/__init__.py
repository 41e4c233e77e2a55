"""Reuse of faces and builds, and noticing that a file has changed."""
