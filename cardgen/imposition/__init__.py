"""Frames to pages: grids, duplex, folds, tiles, signatures and box nets. Pure geometry."""
