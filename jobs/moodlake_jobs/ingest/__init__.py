"""The bronze and silver stages, which every source has."""
