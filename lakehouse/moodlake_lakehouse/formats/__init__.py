"""Readers of file formats. They run in plain Python, with no Spark."""
