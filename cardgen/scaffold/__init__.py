"""New game folders, and the JSON Schemas that editors use."""
