"""Forecasts of the sectors' prices."""
