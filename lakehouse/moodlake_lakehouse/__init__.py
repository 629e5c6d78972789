"""Spark and Delta: the session, the table contracts and the transforms between layers."""
