"""Trends, alerts and themes."""
