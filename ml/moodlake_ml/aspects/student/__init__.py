"""A small model that learns to score as an LLM, or a labelled file, does."""
