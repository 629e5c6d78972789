"""Runs stages: their order, what can be skipped, the engines, and the record of each run."""
