"""YAML and spreadsheets to the model, keeping the file, line and column of each value."""
