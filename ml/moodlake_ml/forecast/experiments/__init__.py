"""The forecasting experiments: their grid, scores, tests and verdicts."""
