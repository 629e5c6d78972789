"""Builds the models that the settings name."""
