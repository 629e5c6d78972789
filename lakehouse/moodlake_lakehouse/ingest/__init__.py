"""Loads any source into bronze, and classifies its rows for silver."""
