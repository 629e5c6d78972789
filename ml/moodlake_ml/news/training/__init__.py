"""Trains the classifier heads that ship."""
