"""Frames redrawn to spare ink."""
