"""What the layout that needs no template makes of a deck's columns."""
