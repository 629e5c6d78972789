"""The lists of all sources and all tables."""
