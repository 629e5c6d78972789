"""Gathers the features' findings into the report and into a run's summary."""
