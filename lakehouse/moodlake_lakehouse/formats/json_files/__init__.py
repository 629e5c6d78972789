"""Finds the records in JSON, and writes them a record a line."""
