"""The fuzzy cognitive map."""
