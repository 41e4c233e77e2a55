"""Cards on sheets."""
