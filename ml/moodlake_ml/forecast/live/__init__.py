"""Live forecasts: the saved models that make them, and the record of those made."""
