"""Finds what a text names, in plain Python."""
