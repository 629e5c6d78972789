"""The work of the two forecasting stages."""
