"""How anything wrong with a game is reported."""
