"""Tests what the companies' news is good for: moves, rankings and risk."""
