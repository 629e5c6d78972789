"""The report's panels, one module a topic."""
