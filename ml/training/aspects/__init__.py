"""Trains the tuned extractor."""
