"""Transforms of the scored reviews: their concept sets, corrections, and the maps' inputs."""
