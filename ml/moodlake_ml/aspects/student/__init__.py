"""A small model distilled from an LLM's scores or from a labelled file."""
