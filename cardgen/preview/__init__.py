"""The live preview: a page on this computer that follows each save."""
