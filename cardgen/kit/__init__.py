"""A kit's parts, manifest, reprints and folder."""
