"""Aspect scores from a large language model, on vLLM or behind an endpoint."""
