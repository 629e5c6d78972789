"""The report's panels, with a module for each topic."""
