"""Turns the settings into the models that they name."""
