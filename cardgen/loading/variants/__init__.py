"""What variants and --set change in a game."""
