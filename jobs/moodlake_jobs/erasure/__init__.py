"""Erases a file or a review, and brings the lake up to date afterwards."""
