"""What a game is, as frozen data."""
