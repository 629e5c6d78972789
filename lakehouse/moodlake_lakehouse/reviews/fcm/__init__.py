"""The cognitive map, and what complaints cost."""
