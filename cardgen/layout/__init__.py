"""A template and a card to a frame."""
