"""Geography to frames."""
