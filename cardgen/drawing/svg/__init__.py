"""SVG files to drawing operations."""
