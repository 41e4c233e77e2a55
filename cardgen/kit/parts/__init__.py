"""Each part of a kit, from its frames to the documents that print it."""
