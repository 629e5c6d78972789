"""Trends and alerts, themes, and issues."""
