"""Pages and documents to files."""
