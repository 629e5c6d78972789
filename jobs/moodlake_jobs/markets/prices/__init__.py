"""Closes and returns."""
