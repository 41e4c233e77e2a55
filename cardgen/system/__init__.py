"""File confinement, limits, the disk store and worker processes."""
