"""Unpivots wide tables, which have a column for each ticker, series or period."""
