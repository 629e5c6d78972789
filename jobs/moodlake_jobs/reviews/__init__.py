"""Customer reviews: the stages and findings of each feature."""
