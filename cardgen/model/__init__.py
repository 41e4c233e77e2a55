"""What a game is, as frozen data, and how faults in it are reported."""
