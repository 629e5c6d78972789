"""Sector price forecasts: the models, their experiments, and their daily use."""
