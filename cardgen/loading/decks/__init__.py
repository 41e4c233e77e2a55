"""Card lists to decks."""
