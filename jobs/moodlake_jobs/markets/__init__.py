"""News and prices: the stages and findings of each feature."""
