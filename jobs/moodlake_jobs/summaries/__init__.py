"""Summaries of a lake, as text for a terminal."""
