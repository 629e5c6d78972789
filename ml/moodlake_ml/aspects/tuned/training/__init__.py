"""Trains the shipped weights of the tuned extractor."""
