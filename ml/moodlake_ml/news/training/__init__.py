"""Trains the classifier weights that are shipped with the package."""
